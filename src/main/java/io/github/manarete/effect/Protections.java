package io.github.manarete.effect;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Color;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Layer;
import io.github.manarete.fact.Modification;
import io.github.manarete.fact.Notes;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.event.Targeted;
import io.github.manarete.internal.combat.Defenses;
import io.github.manarete.internal.engine.Instruction;
import io.github.manarete.internal.engine.Resolution;
import io.github.manarete.internal.names.SavedAs;
import java.util.List;

/**
 * Protection, hexproof, ward and regeneration. Plain {@code hexproof}, {@code shroud} and {@code indestructible} are
 * {@link Abilities#keyword}s.
 */
public final class Protections {

    private static final Selector NOTHING = Selectors.both();

    /** Protection from what the effect's own source chose, which the permanent that gains it knows nothing of. */
    @SavedAs("effect.Protections.FromChosen")
    private record FromChosen(boolean color, boolean keepsSource) implements Modification {
        @Override
        public Layer layer() {
            return Layer.ABILITY;
        }

        @Override
        public GameObject apply(GameObject object, Scope scope) {
            return lockedIn(scope).apply(object, scope);
        }

        @Override
        public Modification lockedIn(Scope scope) {
            String name = color ? Notes.COLOR : Notes.TYPE;
            String word = scope.notes(name).word(name);
            if (word.isEmpty()) {
                return Modifications.grant(new AbilityDefinition[0]);
            }
            Selector keeps =
                    keepsSource ? Selectors.withId(scope.context().source().id()) : NOTHING;
            return Modifications.grant(protection(
                    word, Selectors.self(), color ? Filters.ofColor(Color.of(word)) : Filters.ofType(word), keeps));
        }
    }

    @SavedAs("effect.Protections.Keeping")
    private record Keeping(String quality, Filter from) implements Modification {
        @Override
        public Layer layer() {
            return Layer.ABILITY;
        }

        @Override
        public GameObject apply(GameObject object, Scope scope) {
            return Modifications.grant(protection(
                            quality,
                            Selectors.self(),
                            from,
                            Selectors.withId(scope.context().source().id())))
                    .apply(object, scope);
        }
    }

    @SavedAs("effect.Protections.Targeting")
    private record Targeting() implements Selectors.ById {
        @Override
        public List<Integer> ids(Scope scope) {
            return scope.context().causes().stream()
                    .filter(Targeted.class::isInstance)
                    .map(event -> ((Targeted) event).by().id())
                    .distinct()
                    .toList();
        }
    }

    @SavedAs("effect.Protections.Shield")
    private record Shield(Selector permanents) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            for (GameObject permanent : resolution.permanents(permanents)) {
                resolution.then(Lasting.establish(
                        regenerates(Selectors.withId(permanent.id())),
                        Lasting.thisTurn().onlyOnce()));
            }
        }
    }

    private Protections() {}

    private static AbilityDefinition protection(String quality, Selector who, Filter from, Selector keeps) {
        return AbilityDefinition.of("protection from " + quality, new Defenses.Protection(who, from, keeps))
                .withKeyword("protection");
    }

    /** "Protection from [quality]" (702.16); the words are its label. */
    public static AbilityDefinition protectionFrom(String quality, Filter from) {
        return protection(quality, Selectors.self(), from, NOTHING);
    }

    /** These players have protection. */
    public static AbilityDefinition playersHaveProtection(Selector players, String quality, Filter from) {
        return protection(quality, players, from, NOTHING).withKeyword("");
    }

    /** Protection that does not remove the Aura that grants it (702.16n). */
    public static Modification grantProtectionKeepingThis(String quality, Filter from) {
        return new Keeping(quality, from);
    }

    /** Protection from the color that the effect, or its source, chose. */
    public static Modification grantProtectionFromChosenColor(boolean keepingThis) {
        return new FromChosen(true, keepingThis);
    }

    public static Modification grantProtectionFromChosenType() {
        return new FromChosen(false, false);
    }

    /** Rule 702.11d. */
    public static AbilityDefinition hexproofFrom(String quality, Filter from) {
        return AbilityDefinition.of("hexproof from " + quality, new Defenses.Hexproof(Selectors.self(), from))
                .withKeyword("hexproof");
    }

    /** Rule 702.11c. */
    public static AbilityDefinition playersHaveHexproof(Selector players, Filter from) {
        return AbilityDefinition.of("you have hexproof", new Defenses.Hexproof(players, from));
    }

    /** These objects or players can't be the targets of such spells, or of abilities from such sources. */
    public static AbilityDefinition cantBeTargeted(Selector who, Filter sources) {
        return AbilityDefinition.of("can't be the target", new Defenses.Untargetable(who, sources));
    }

    /** These can be the targets of such sources' spells and abilities as though they didn't have hexproof. */
    public static AbilityDefinition asThoughNoHexproof(Selector who, Filter sources) {
        return AbilityDefinition.of("as though it didn't have hexproof", new Defenses.IgnoresHexproof(who, sources));
    }

    /** "Can't be enchanted", "can't be equipped". */
    public static AbilityDefinition cantHaveAttached(Selector who, Filter attachments) {
        return AbilityDefinition.of("can't have that attached", new Defenses.Unattachable(who, attachments));
    }

    /** The spell or ability whose targeting triggered this ability. */
    public static Selector whatTargetsIt() {
        return new Targeting();
    }

    /** Rule 702.21a. */
    public static AbilityDefinition ward(Cost cost) {
        return ward(cost, Amounts.number(1));
    }

    /** Ward with a cost that is paid so many times over, as worked out on resolution (702.21b). */
    public static AbilityDefinition ward(Cost cost, Amount times) {
        return Abilities.triggered(
                        "Ward",
                        Events.event(Targeted.class, Selectors.opponents(), Selectors.self()),
                        Flow.onlyIf(
                                Conditions.thereIs(whatTargetsIt()),
                                Flow.mayPayElse(
                                        Selectors.thatPlayer(),
                                        cost,
                                        times,
                                        Effect.NOTHING,
                                        ZoneEffects.counter(whatTargetsIt()))))
                .withKeyword("ward");
    }

    /** Gives each a regeneration shield for this turn (701.19a). */
    public static Effect regenerate(Selector permanents) {
        return new Shield(permanents);
    }

    /** These regenerate each time that they would be destroyed (701.19b). */
    public static AbilityDefinition regenerates(Selector permanents) {
        return AbilityDefinition.of("regenerate", new Defenses.Regeneration(permanents));
    }

    public static AbilityDefinition cantBeRegenerated(Selector permanents) {
        return AbilityDefinition.of("can't be regenerated", new Defenses.NoRegeneration(permanents));
    }
}
