package io.github.manarete.internal.cards.text.terms;

import static io.github.manarete.effect.Filters.among;
import static io.github.manarete.effect.Filters.non;
import static io.github.manarete.effect.Filters.where;
import static io.github.manarete.effect.Selectors.activePlayer;
import static io.github.manarete.effect.Selectors.controllerOf;
import static io.github.manarete.effect.Selectors.host;
import static io.github.manarete.effect.Selectors.only;
import static io.github.manarete.effect.Selectors.opponents;
import static io.github.manarete.effect.Selectors.ownerOf;
import static io.github.manarete.effect.Selectors.players;
import static io.github.manarete.effect.Selectors.you;

import io.github.manarete.fact.Filter;
import io.github.manarete.fact.Selector;
import io.github.manarete.internal.cards.text.bind.Discourse;
import io.github.manarete.internal.cards.text.bind.Link;
import io.github.manarete.internal.cards.text.bind.Mention;
import io.github.manarete.internal.cards.text.bind.Misreading;
import io.github.manarete.internal.cards.text.bind.Pronoun;
import io.github.manarete.internal.cards.text.bind.Salience;
import io.github.manarete.internal.cards.text.bind.Sort;
import io.github.manarete.internal.cards.text.bind.Variable;
import io.github.manarete.internal.cards.text.parse.Grammar;
import io.github.manarete.internal.cards.text.parse.Phrase;

/** Ways to name players. */
public final class PlayerPhrases {

    private static final Mention YOU = Mention.player(you(), Mention.Role.YOU, false);

    private PlayerPhrases() {}

    public static void define(Grammar g) {
        Phrase<Selector> kind = new Phrase<Selector>()
                .is("player*", players())
                .is("opponent*", opponents())
                .add("other player*", PlayerPhrases::otherPlayers);
        Phrase<Selector> which = new Phrase<Selector>()
                .add("#", kind)
                .add("# who #", kind, fitting(g), (d, all, filter) -> only(all, filter));
        g.players
                .is("you", YOU)
                .add("each #", which, (d, all) -> d.each(several(d, all)))
                .add("each of your opponents", d -> d.each(several(d, opponents())))
                .add("(your opponents|opponents)", d -> several(d, opponents()))
                .add("[all] players", d -> several(d, players()))
                .add("(that|the) (player|opponent)", PlayerPhrases::that)
                .add("(he or she|him or her)", PlayerPhrases::that)
                .add("(they|them)", d -> {
                    Mention latest = d.mentions()
                            .required(mention ->
                                    mention.mayBePlayer() ? mention.role() != Mention.Role.YOU : mention.plural());
                    Misreading.unless(latest.mayBePlayer(), "they are objects");
                    return latest;
                })
                .add("those players", d -> d.mentions().required(mention -> mention.mayBePlayer() && mention.plural()))
                .add(
                        "that player or that (planeswalker|permanent|creature) 's controller",
                        d -> one(d, controllerOf(that(d).known())))
                .add(
                        "its controller",
                        d -> one(
                                d,
                                controllerOf(d.mentions()
                                        .required(its().preferring(
                                                        Salience.OF_THE_RIGHT_SORT, PlayerPhrases::hasController))
                                        .known())))
                .add(
                        "its owner",
                        d -> one(d, ownerOf(d.mentions().required(its()).known())))
                .add("# 's controller", g.definite, (d, object) -> one(d, controllerOf(object.known())))
                .add("# 's owner", g.definite, (d, object) -> one(d, ownerOf(object.known())))
                .add("the active player", d -> one(d, activePlayer()))
                .add("enchanted (player|opponent)", d -> one(d, host()))
                .add("the chosen (player|opponent)", d -> {
                    d.face().needs(Link.PLAYER);
                    return one(d, Link.PLAYER.value());
                });
        g.things.add("that (permanent or player|creature or player|player or planeswalker)", PlayerPhrases::that);
        g.whose
                .is("your", YOU)
                .add("(their|his or her)", d -> d.mentions()
                        .required(mention -> mention.mayBePlayer() && mention.role() != Mention.Role.YOU))
                .add("# ('s|')", g.players);
        g.watchedPlayer
                .is("you", YOU)
                .is("(a|any) player", Mention.player(players(), Mention.Role.GROUP, false))
                .is(
                        "(an opponent|another player|one of your opponents)",
                        Mention.player(opponents(), Mention.Role.GROUP, false))
                .is("enchanted (player|opponent)", Mention.player(host(), Mention.Role.GROUP, false))
                .add("the chosen player", d -> {
                    d.face().needs(Link.PLAYER);
                    return Mention.player(Link.PLAYER.value(), Mention.Role.GROUP, false);
                });
    }

    /** Players of whom something is true: "controls a Swamp". */
    static Phrase<Filter> fitting(Grammar g) {
        // The one in hand is noted under a name of its own, since the condition may go through objects in turn.
        return g.playerState.aside().later().map((d, state) -> {
            Variable.Things kept = d.variables().things();
            return where(kept.name(), d.about(Mention.player(kept.value(), Mention.Role.EACH, false), state));
        });
    }

    private static Mention several(Discourse d, Selector players) {
        return d.mentions().add(Mention.player(players, Mention.Role.GROUP, true));
    }

    private static Mention one(Discourse d, Selector player) {
        return d.mentions().add(Mention.player(player, Mention.Role.OTHER, false));
    }

    static Mention that(Discourse d) {
        return d.mentions()
                .required(mention -> mention.mayBePlayer() && !mention.plural() && mention.role() != Mention.Role.YOU);
    }

    private static Pronoun its() {
        return Pronoun.of(mention -> mention.mayBeObject() && !mention.plural())
                .preferring(Salience.NOT_THE_CARD_ITSELF, mention -> mention.role() != Mention.Role.SELF);
    }

    /** Rule 108.4. */
    private static boolean hasController(Mention mention) {
        return mention.is(Sort.PERMANENT) || mention.is(Sort.SPELL) || mention.is(Sort.ABILITY);
    }

    /** All but the player whom the ability is about, which is you unless it names another. */
    private static Selector otherPlayers(Discourse d) {
        return d.mentions()
                .find(mention -> !mention.mayBeObject()
                        && !mention.plural()
                        && (mention.role() == Mention.Role.CAUSE || mention.role() == Mention.Role.TARGET))
                .map(named -> only(players(), non(among(named.known()))))
                .orElse(opponents());
    }
}
