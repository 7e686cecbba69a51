package io.github.manarete.internal.cards.drl;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.Characteristics;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.TypeLine;
import io.github.manarete.internal.model.state.Glossary;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * All that a card is, apart from what cannot change a game: how its instructions are grouped, the names of its
 * variables, the numbers of its lines, and the labels of its keywords.
 */
public final class Shapes {
    private static final Pattern VARIABLE = Pattern.compile("(#|[a-z]+)\\d+");

    private final List<String> variables = new ArrayList<>();

    private final Glossary glossary;

    private Shapes(Glossary glossary) {
        this.glossary = glossary;
    }

    public static List<Object> of(CardDefinition card, Glossary glossary) {
        List<Object> shape = new ArrayList<>(List.of(card.name(), card.layout(), card.colorIdentity()));
        for (Characteristics face : card.faces()) {
            shape.add(face.withAbilities(List.of()).withAlternatives(CardDefinition.Layout.NORMAL, List.of()));
            face.abilities()
                    .forEach(ability -> shape.add(new Shapes(glossary).shape(CardWriter.forUsers(ability, ""))));
        }
        return shape;
    }

    private Object shape(Object value) {
        if (value instanceof String name && VARIABLE.matcher(name).matches()) {
            if (!variables.contains(name)) {
                variables.add(name);
            }
            return "#" + variables.indexOf(name);
        }
        if (value instanceof AbilityDefinition ability && !Decompiler.needsKey(ability)) {
            return shape(ability.withKey(""));
        }
        if (value instanceof AbilityDefinition ability
                && !ability.keyword().isEmpty()
                && !ability.text().isEmpty()) {
            return shape(ability.withText(""));
        }
        if (value instanceof List<?> items && !items.isEmpty() && items.get(0) instanceof AbilityDefinition) {
            return glossary
                    .resolve(items.stream().map(AbilityDefinition.class::cast).toList(), TypeLine.NONE)
                    .stream()
                    .map(this::shape)
                    .toList();
        }
        if (value instanceof Effect effect && wraps(effect)) {
            List<Object> flat = new ArrayList<>();
            flatten(effect, flat);
            return flat.size() == 1 ? flat.get(0) : flat;
        }
        if (!(value instanceof Record || value instanceof List)) {
            return String.valueOf(value);
        }
        List<Object> parts = new ArrayList<>(List.of(Spot.kind(value).getSimpleName()));
        Spot.parts(value).forEach(part -> parts.add(shape(part)));
        return parts;
    }

    private static boolean wraps(Effect effect) {
        return effect instanceof Effect.Sequence
                || effect.getClass().getSimpleName().equals("NodeDetail");
    }

    private void flatten(Effect effect, List<Object> flat) {
        if (wraps(effect)) {
            effect.parts().forEach(part -> flatten(part, flat));
        } else {
            flat.add(shape(effect));
        }
    }
}
