package io.github.manarete.internal.cards.text.abilities;

import static io.github.manarete.effect.CombatEvents.anything;
import static io.github.manarete.effect.CombatEvents.attacks;
import static io.github.manarete.effect.CombatEvents.damage;
import static io.github.manarete.effect.Conditions.anyTrue;
import static io.github.manarete.effect.Events.event;
import static io.github.manarete.effect.Events.eventAbout;
import static io.github.manarete.effect.Events.eventBy;
import static io.github.manarete.effect.Filters.attachedTo;
import static io.github.manarete.effect.Filters.isEmblem;
import static io.github.manarete.effect.Filters.ofType;
import static io.github.manarete.effect.Filters.ownedBy;
import static io.github.manarete.effect.Multiplying.causedBy;
import static io.github.manarete.effect.Multiplying.causesNoTriggers;
import static io.github.manarete.effect.Multiplying.triggersAgain;
import static io.github.manarete.effect.Selectors.all;
import static io.github.manarete.effect.Selectors.both;
import static io.github.manarete.effect.Selectors.cardsIn;
import static io.github.manarete.effect.Selectors.self;
import static io.github.manarete.effect.Selectors.you;

import io.github.manarete.effect.Multiplying;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.event.Cast;
import io.github.manarete.fact.event.Draw;
import io.github.manarete.fact.event.SpellCopied;
import io.github.manarete.fact.event.TurnFaceUp;
import io.github.manarete.internal.cards.text.instructions.PreventionPhrases;
import io.github.manarete.internal.cards.text.parse.Grammar;
import io.github.manarete.internal.cards.text.parse.Phrase;

/** Abilities that make others trigger an additional time, or not at all (603.2d). */
public final class MultiplyingPhrases {
    private static final String AGAIN = ", (that ability|it) triggers an additional time";

    private MultiplyingPhrases() {}

    public static void define(Grammar g) {
        Phrase<Multiplying.Move> move = new Phrase<Multiplying.Move>()
                .is("entering [the battlefield]", Multiplying.Move.ENTERING)
                .is("leaving the battlefield", Multiplying.Move.LEAVING)
                .is("dying", Multiplying.Move.DYING);
        Phrase<Selector> spells = g.description.map((d, kind) -> kind.selector());
        Phrase<Condition> cause = new Phrase<Condition>()
                .add(
                        "# #",
                        g.party,
                        move.oneOrJoinedBy("or"),
                        (d, permanents, moves) -> anyTrue(moves.stream()
                                .map(one -> causedBy(one, permanents))
                                .toArray(Condition[]::new)))
                .add("# attacking", g.party, (d, creatures) -> causedBy(attacks(creatures)))
                .add(
                        "# dealing # to #",
                        g.party,
                        PreventionPhrases.damage(),
                        g.party,
                        (d, sources, sort, to) -> causedBy(damage(sort, sources, to)))
                .add(
                        "# being dealt #",
                        g.party,
                        PreventionPhrases.damage(),
                        (d, to, sort) -> causedBy(damage(sort, anything(), to)))
                .add("# drawing a card", g.watchedPlayer, (d, who) -> causedBy(eventBy(Draw.class, who.known())))
                .add(
                        "you casting or copying (a|an) #",
                        spells,
                        (d, spell) -> anyTrue(
                                causedBy(event(Cast.class, you(), spell)),
                                causedBy(event(SpellCopied.class, you(), spell))))
                .is("turning a face-down permanent face up", causedBy(eventAbout(TurnFaceUp.class, all())));
        Phrase<Selector> sources = new Phrase<Selector>()
                .add("#", g.party)
                .add(
                        "# or an emblem you own",
                        g.party,
                        (d, others) -> both(others, cardsIn(Zone.COMMAND, isEmblem(), ownedBy(you()))))
                .add(
                        "# or an equipment attached to it",
                        g.self,
                        (d, self) -> both(self(), all(ofType("Equipment"), attachedTo(self()))));
        g.rule.add(
                        "if # causes a triggered ability of # to trigger " + AGAIN,
                        cause,
                        sources,
                        (d, why, whose) -> triggersAgain(why, whose))
                .add(
                        "if (a triggered|an) ability of # triggers # " + AGAIN,
                        sources,
                        new Phrase<Condition>().add("while #", g.condition).is("", Condition.ALWAYS),
                        (d, whose, condition) -> triggersAgain(condition, whose))
                .add(
                        "# don't cause abilities # to trigger",
                        cause,
                        new Phrase<Selector>().add("of #", g.party).optional(),
                        (d, why, whose) -> causesNoTriggers(why, whose.orElse(null)));
    }
}
