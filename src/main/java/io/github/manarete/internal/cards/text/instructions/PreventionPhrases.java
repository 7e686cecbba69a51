package io.github.manarete.internal.cards.text.instructions;

import static io.github.manarete.effect.Abilities.replacement;
import static io.github.manarete.effect.CombatEvents.anything;
import static io.github.manarete.effect.DamageEffects.amountPrevented;
import static io.github.manarete.effect.DamageEffects.cantBePrevented;
import static io.github.manarete.effect.DamageEffects.chooseSource;
import static io.github.manarete.effect.DamageEffects.chosenSource;
import static io.github.manarete.effect.DamageEffects.preventAll;
import static io.github.manarete.effect.DamageEffects.preventNext;
import static io.github.manarete.effect.DamageEffects.preventNextTime;
import static io.github.manarete.effect.DamageEffects.redirectNext;
import static io.github.manarete.effect.DamageEffects.redirectNextInAll;
import static io.github.manarete.effect.DamageEffects.redirectNextTime;
import static io.github.manarete.effect.DamageEffects.redirectTo;
import static io.github.manarete.effect.Lasting.thisTurn;
import static io.github.manarete.effect.LifeEffects.gainLife;
import static io.github.manarete.effect.Selectors.you;

import io.github.manarete.effect.CombatEvents;
import io.github.manarete.effect.DamageEffects;
import io.github.manarete.fact.Duration;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.EventPattern;
import io.github.manarete.fact.Selector;
import io.github.manarete.internal.cards.text.bind.Discourse;
import io.github.manarete.internal.cards.text.bind.Mention;
import io.github.manarete.internal.cards.text.bind.Misreading;
import io.github.manarete.internal.cards.text.bind.Script;
import io.github.manarete.internal.cards.text.bind.Sort;
import io.github.manarete.internal.cards.text.bind.Statements;
import io.github.manarete.internal.cards.text.parse.Grammar;
import io.github.manarete.internal.cards.text.parse.Phrase;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Preventing and redirecting damage (615, 614.9). */
public final class PreventionPhrases {
    private static final Selector ANYTHING = anything();

    /** Which damage is meant, as the words after "would be dealt" build it up. */
    private record Extent(
            Selector sources, @Nullable Selector recipients, boolean bothWays, Optional<Duration> duration) {
        static final Extent ALL = new Extent(ANYTHING, null, false, Optional.empty());

        List<EventPattern> patterns(CombatEvents.Sort sort) {
            Selector to = Objects.requireNonNullElse(recipients, ANYTHING);
            return bothWays
                    ? List.of(damage(sort, ANYTHING, to), damage(sort, to, ANYTHING))
                    : List.of(damage(sort, sources, to));
        }
    }

    private record NextTime(EventPattern events, Selector source) {}

    private PreventionPhrases() {}

    /** "combat damage", "noncombat damage" or "damage". */
    public static Phrase<CombatEvents.Sort> damage() {
        return new Phrase<CombatEvents.Sort>()
                .is("combat damage", CombatEvents.Sort.COMBAT)
                .is("noncombat damage", CombatEvents.Sort.NONCOMBAT)
                .is("damage", CombatEvents.Sort.ANY);
    }

    private static EventPattern damage(CombatEvents.Sort sort, Selector sources, Selector recipients) {
        return CombatEvents.damage(sort, sources, recipients);
    }

    public static void define(Grammar g) {
        Phrase<Selector> source = new Phrase<Selector>()
                .add("(a|an) # of your choice", g.description, (d, kind) -> {
                    d.script().prepare(chooseSource(kind.filter()));
                    return chosenSource(kind.filter());
                })
                .add("#", g.party);
        Phrase<UnaryOperator<Extent>> part = new Phrase<UnaryOperator<Extent>>()
                .add("to #", g.party, (d, to) -> old -> {
                    Misreading.unless(old.recipients() == null, "it has two recipients");
                    return new Extent(old.sources(), to, false, old.duration());
                })
                .add(
                        "to and dealt by #",
                        g.party,
                        (d, to) -> old -> new Extent(old.sources(), to, true, old.duration()))
                .add("by #", source, (d, by) -> old -> new Extent(by, old.recipients(), false, old.duration()))
                .add(
                        "#",
                        g.duration,
                        (d, duration) -> old ->
                                new Extent(old.sources(), old.recipients(), old.bothWays(), Optional.of(duration)));
        Phrase<Extent> extent = new Phrase<Extent>()
                .add("that would be dealt #", part.repeated(), (d, parts) -> built(Extent.ALL, parts))
                .add(
                        "[that] # would deal #",
                        source,
                        part.repeated(),
                        (d, by, parts) -> built(new Extent(by, null, false, Optional.empty()), parts));
        Phrase<Effect> afterwards = new Phrase<Effect>()
                .is(". you gain life equal to the damage prevented this way", gainLife(you(), amountPrevented()))
                .is("", Effect.NOTHING);
        shields(g, source, part, extent, afterwards);
    }

    private static void shields(
            Grammar g,
            Phrase<Selector> source,
            Phrase<UnaryOperator<Extent>> part,
            Phrase<Extent> extent,
            Phrase<Effect> afterwards) {

        g.clause
                .add("prevent all # # #", damage(), extent, afterwards, (d, sort, which, then) -> {
                    Misreading.unless(which.duration().isPresent() || d.dated(), "it has no duration");
                    Duration lasting = d.lasting(which.duration());
                    return Script.sequence(which.patterns(sort).stream()
                            .map(pattern -> d.establish(preventAll(pattern, then), lasting))
                            .toList());
                })
                .add(
                        "prevent the next # # # #",
                        g.count,
                        damage(),
                        extent,
                        afterwards,
                        (d, amount, sort, which, then) -> {
                            thisTurnOnly(d, which);
                            return preventNext(amount, sort, which.sources(), which.recipients(), then);
                        })
                .add(
                        "the next # # # is dealt to # instead",
                        g.count,
                        damage(),
                        extent.worded(),
                        g.things,
                        (d, amount, sort, said, instead) -> {
                            Extent which = said.value();
                            thisTurnOnly(d, which);
                            Selector to = Objects.requireNonNullElse(which.recipients(), ANYTHING);
                            return said.words().contains("and/or")
                                    ? redirectNextInAll(amount, sort, which.sources(), to, instead.acted())
                                    : redirectNext(amount, sort, which.sources(), to, instead.acted());
                        })
                .add("all # # is dealt to # instead", damage(), extent, g.things, (d, sort, which, instead) -> {
                    thisTurnOnly(d, which);
                    return d.establish(
                            replacement(d.text(), which.patterns(sort).get(0), redirectTo(instead.acted())),
                            thisTurn());
                });
        Phrase<NextTime> next = new Phrase<NextTime>()
                .add("the next time # would deal # #", source, damage(), part.repeated(), (d, by, sort, parts) -> {
                    Extent which = built(new Extent(by, null, false, Optional.empty()), parts);
                    thisTurnOnly(d, which);
                    return new NextTime(which.patterns(sort).get(0), by);
                });
        g.clause
                .add(
                        "# , prevent that damage #",
                        next,
                        afterwards,
                        (d, damage, then) -> preventNextTime(damage.events(), then))
                .add(
                        "# , (that damage is dealt|that (source|creature) deals that damage) to # instead",
                        next,
                        g.things.later(),
                        (d, damage, instead) -> redirectNextTime(
                                damage.events(),
                                d.about(
                                                Mention.of(
                                                        damage.source(),
                                                        Mention.Role.OTHER,
                                                        false,
                                                        Set.of(Sort.SOURCE)),
                                                instead)
                                        .acted()));
        g.statement
                .add("prevent all # #", damage(), extent, (d, sort, which) -> {
                    Misreading.unless(which.duration().isEmpty(), "it has a duration");
                    return Statements.of(which.patterns(sort).stream()
                            .map(DamageEffects::preventAll)
                            .toList());
                })
                .add("all # # is dealt to # instead", damage(), extent, g.things, (d, sort, which, instead) -> {
                    Misreading.unless(which.duration().isEmpty(), "it has a duration");
                    return Statements.of(
                            List.of(replacement("", which.patterns(sort).get(0), redirectTo(instead.acted()))));
                });
        g.rule.add("# can't be prevented", damage(), (d, sort) -> cantBePrevented(damage(sort, ANYTHING, ANYTHING)));
    }

    private static void thisTurnOnly(Discourse d, Extent which) {
        Misreading.unless(
                !which.bothWays() && d.lasting(which.duration()).equals(thisTurn()), "it does not last for the turn");
        d.outlasts();
    }

    private static Extent built(Extent first, List<UnaryOperator<Extent>> parts) {
        Extent extent = first;
        for (UnaryOperator<Extent> part : parts) {
            extent = part.apply(extent);
        }
        return extent;
    }
}
