package io.github.manarete.internal.host.rulebook;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.CardType;
import io.github.manarete.fact.Characteristics;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.drools.rulebase.RuleInfo;
import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.model.records.RecordShape;
import io.github.manarete.internal.model.state.Rewriter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds what is missing from a face that a user's rule defines, or does not suit its types. */
final class FaceChecks {
    private final Characteristics face;
    private final RuleInfo rule;
    private final List<String> warnings = new ArrayList<>();

    private FaceChecks(Characteristics face, RuleInfo rule) {
        this.face = face;
        this.rule = rule;
    }

    /** @param front whether it is the card's first face, since a back may do without a loyalty of its own */
    static List<String> warnings(Characteristics face, boolean front, RuleInfo rule) {
        FaceChecks checks = new FaceChecks(face, rule);
        if (front) {
            checks.printed(CardType.CREATURE, face.toughness(), "size", "size(2, 2)");
            checks.printed(CardType.PLANESWALKER, face.loyalty(), "loyalty", "loyalty(3)");
            checks.printed(CardType.BATTLE, face.defense(), "defense", "defense(4)");
        }
        if (face.typeLine().subtypes().contains("Aura")
                && face.abilities().stream().noneMatch(ability -> ability.behavior() instanceof Behavior.Enchant)) {
            checks.warn(
                    "is an Aura with no enchant ability",
                    "Add .line(enchant(all(creature()))), or whatever it enchants.");
        }
        checks.abilities();
        return checks.warnings;
    }

    /** The same, for the abilities that a rule gives to one line of a face. */
    static List<String> warnings(Characteristics face, List<AbilityDefinition> line, RuleInfo rule) {
        FaceChecks checks = new FaceChecks(face.withAbilities(line), rule);
        checks.abilities();
        return checks.warnings;
    }

    /** @throws InputException if null stands where a value is needed, which would fail only in a game */
    static void refuseNulls(List<AbilityDefinition> abilities, RuleInfo rule) {
        new Rewriter(part -> {
                    RecordShape shape = RecordShape.of(part.getClass());
                    @Nullable Object[] values = shape.values(part);
                    for (int place = 0; place < values.length; place++) {
                        RecordShape.Component component = shape.components().get(place);
                        if (values[place] == null
                                && !component.nullable()
                                && component.type() instanceof Class<?> type
                                && part.getClass().getName().startsWith("io.github.manarete.internal.game.")) {
                            throw new InputException(
                                    rule.file(),
                                    Consequences.lineOf(rule, rule.source().indexOf("null")),
                                    "null is given where a value of the type " + type.getSimpleName() + " is needed",
                                    "Give one. Null is allowed only where the reference says what it means.");
                        }
                    }
                    return part;
                })
                .rewrite(abilities);
    }

    private void printed(CardType type, int value, String method, String example) {
        if (is(type) && value == 0 && !rule.source().contains("." + method + "(")) {
            warn("has no " + method, "Add ." + example + " after card(...), or with 0 if that is meant.");
        }
    }

    private void abilities() {
        List<AbilityDefinition> written = face.abilities().stream()
                .filter(ability -> ability.keyword().isEmpty())
                .toList();
        boolean spell = is(CardType.INSTANT) || is(CardType.SORCERY);
        if (!spell && written.stream().anyMatch(ability -> ability.behavior() instanceof Behavior.Spell)) {
            warn(
                    "is no instant or sorcery, but has a spell(...)",
                    "For \"when this enters\", write triggered(\"label\", entering(self()), effects).");
        }
        if (spell
                && written.stream()
                        .anyMatch(ability -> ability.zones().equals(List.of(Zone.BATTLEFIELD))
                                && (ability.activated()
                                        || ability.behavior() instanceof Behavior.Triggered
                                        || ability.behavior() instanceof Behavior.Continuous))) {
            warn(
                    "is never on the battlefield, but has an ability that functions only there",
                    "Put its instructions in spell(...), or name the ability's zone, as in .in(Zone.GRAVEYARD).");
        }
    }

    private boolean is(CardType type) {
        return face.typeLine().types().contains(type);
    }

    private void warn(String problem, String hint) {
        int line = Consequences.lineOf(rule, rule.source().indexOf("(\"" + face.name()));
        warnings.add(
                String.valueOf(new InputException(rule.file(), line, face.name() + " " + problem, hint).getMessage()));
    }
}
