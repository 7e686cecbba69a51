package io.github.manarete.internal.host.wording;

import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Option;
import io.github.manarete.fact.Question;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.model.language.English;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;

/** Masked options as the words on a button. */
public final class OptionText {
    private OptionText() {}

    /** A text for each option of a question, no two of them alike. */
    static List<String> all(Question question, ObjectNames names, List<String> modes) {
        Map<String, Integer> seen = new HashMap<>();
        List<String> texts = new ArrayList<>();
        for (Option option : question.options()) {
            String text = within(question.kind(), option, names, modes);
            int times = seen.merge(text, 1, Integer::sum);
            texts.add(times == 1 ? text : text + " (" + times + ")");
        }
        return List.copyOf(texts);
    }

    private static String within(Question.Kind kind, Option option, ObjectNames names, List<String> modes) {
        if (option instanceof Option.Mode mode && mode.number() <= modes.size()) {
            return modes.get(mode.number() - 1);
        } else if (option instanceof Option.Pair pair) {
            return names.full(pair.with())
                    + (kind == Question.Kind.ATTACKERS ? " attacks " : " blocks ")
                    + names.full(pair.at());
        } else if (option instanceof Option.Word way && kind == Question.Kind.WAY) {
            return switch (way.word()) {
                case "normal" -> "Cast it normally";
                case "alternative" -> "Cast it for an alternative cost";
                default -> "Cast it with " + way.word();
            };
        }
        return of(option, names);
    }

    /** The text of an option apart from its question. */
    public static String of(Option option, ObjectNames names) {
        if (option instanceof Option.Thing thing) {
            return names.full(thing.entity());
        } else if (option instanceof Option.Word word) {
            return StringUtils.capitalize(word.word());
        } else if (option instanceof Option.Mode mode) {
            return "Mode " + mode.number();
        } else if (option instanceof Option.OfMana mana) {
            return English.mana(mana.mana());
        } else if (option instanceof Option.OfAbility ability) {
            return ability(ability, names);
        } else if (option instanceof Option.Pair pair) {
            return names.full(pair.with()) + " and " + names.full(pair.at());
        }
        return names.full(((Option.Share) option).entity());
    }

    private static String ability(Option.OfAbility ability, ObjectNames names) {
        GameObject source = ability.source();
        String text = ability.text().isEmpty() ? ability.keyword() : ability.text();
        List<String> causes = ability.causes().stream()
                .filter(cause -> cause instanceof GameObject object && object.zone() != Zone.NOWHERE)
                .filter(cause -> cause.id() != source.id())
                .map(names::brief)
                .distinct()
                .toList();
        return (source.zone() == Zone.NOWHERE && source.name().isEmpty() ? "A rule of the game" : names.brief(source))
                + English.when(!text.isEmpty(), ":" + AbilityText.quoted(text))
                + English.when(!causes.isEmpty(), " for " + English.and(causes));
    }
}
