package io.github.manarete.effect;

import static io.github.manarete.effect.Amounts.number;
import static io.github.manarete.effect.CounterEffects.hasCounters;
import static io.github.manarete.effect.Keywords.named;
import static io.github.manarete.effect.PermanentEffects.putCounters;
import static io.github.manarete.effect.Selectors.self;
import static io.github.manarete.effect.Selectors.you;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Modification;
import io.github.manarete.fact.Step;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.game.legal.OwnWay;
import java.util.List;
import java.util.stream.Stream;

/**
 * Abilities that a permanent has from some point on: levelers (711), Classes (716), Cases (719), stations (721), max
 * speed.
 */
public final class Levels {
    /** A player's highest speed (702.179e). */
    public static final int MAX_SPEED = 4;

    private Levels() {}

    /** "Level up [cost]": a level counter on this permanent, as a sorcery (702.87a). */
    public static AbilityDefinition levelUp(Cost cost) {
        return Keywords.asSorcery("Level up", cost, putCounters(self(), "level", 1));
    }

    /** "[Cost]: Level N" of a Class, and the abilities that it has from that level on (716.2a). */
    public static List<AbilityDefinition> classLevel(Cost cost, int level, List<AbilityDefinition> abilities) {
        Amount now = Designating.designation(self(), Designating.LEVEL);
        Condition reached = Conditions.atLeast(now, number(level));
        Condition next = Conditions.allTrue(
                Conditions.untrue(reached), Conditions.atLeast(now, number(level == 2 ? 0 : level - 1)));
        AbilityDefinition gain = Abilities.activated(
                cost.mana() + ": Level " + level,
                cost,
                Designating.designate(self(), Designating.LEVEL, number(level)));
        return List.of(
                Abilities.conditional(next, Abilities.atSpeed(Behavior.Speed.SORCERY, gain)),
                asLongAs("Level " + level, reached, grant(abilities)));
    }

    /** "To solve — [condition]", which is checked at the beginning of your end step (719.3a). */
    public static AbilityDefinition toSolve(Condition condition) {
        return Abilities.conditional(
                Conditions.allTrue(condition, Conditions.untrue(isSolved())),
                Abilities.triggered(
                        "To solve",
                        Events.beginningOf(Step.END, you()),
                        Designating.designate(self(), Designating.SOLVED)));
    }

    /** "Solved — [ability]": a Case's ability that works only once it is solved (702.169). */
    public static AbilityDefinition solved(AbilityDefinition ability) {
        // Granted in layer 6, a continuous effect would come too late for the layers before.
        if (ability.behavior() instanceof Behavior.Continuous continuous) {
            return Abilities.conditional(Conditions.allTrue(isSolved(), continuous.condition()), ability);
        }
        return ability.activated()
                ? Keywords.restricted(isSolved(), ability)
                : asLongAs("Solved", isSolved(), grant(List.of(ability)));
    }

    /** Rule 721.2a, with whatever else the symbol makes of the permanent (721.2b). */
    public static AbilityDefinition stationSymbol(int least, List<AbilityDefinition> abilities, Modification... more) {
        return asLongAs(
                least + "+",
                hasCounters(self(), "charge", least),
                Stream.concat(Stream.of(grant(abilities)), Stream.of(more)).toArray(Modification[]::new));
    }

    /** "Max speed — [ability]": it has the ability as long as your speed is 4 (702.178). */
    public static AbilityDefinition maxSpeed(AbilityDefinition ability) {
        // It must have a way to be cast while it is still where it would be cast from (702.178b).
        Stream<Zone> origins = ability.behavior() instanceof OwnWay way ? way.from().stream() : Stream.empty();
        return named(
                        "max speed",
                        asLongAs(
                                "Max speed",
                                Conditions.atLeast(
                                        Designating.designation(you(), Designating.SPEED), number(MAX_SPEED)),
                                grant(List.of(ability))))
                .in(Stream.concat(origins, ability.zones().stream()).distinct().toArray(Zone[]::new));
    }

    /** The ability of a player who has speed (702.179d). */
    public static AbilityDefinition speedingUp() {
        Amount speed = Designating.designation(you(), Designating.SPEED);
        return Abilities.onceEachTurn(Abilities.oneOrMore(Abilities.conditional(
                Conditions.atLeast(number(MAX_SPEED - 1), speed),
                Abilities.triggered(
                        "Your speed increases",
                        Designating.designate(you(), Designating.SPEED, Arithmetic.sum(speed, number(1)))))));
    }

    private static Condition isSolved() {
        return Conditions.fits(self(), Designating.designated(Designating.SOLVED));
    }

    private static Modification grant(List<AbilityDefinition> abilities) {
        return Modifications.grant(abilities.toArray(AbilityDefinition[]::new));
    }

    private static AbilityDefinition asLongAs(String text, Condition condition, Modification... modifications) {
        return Abilities.conditional(condition, Abilities.continuous(text, self(), modifications));
    }
}
