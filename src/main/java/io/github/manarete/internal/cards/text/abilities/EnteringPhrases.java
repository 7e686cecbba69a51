package io.github.manarete.internal.cards.text.abilities;

import static io.github.manarete.effect.Abilities.asEnters;
import static io.github.manarete.effect.Abilities.replacement;
import static io.github.manarete.effect.Amounts.valueOfX;
import static io.github.manarete.effect.Conditions.wasPaid;
import static io.github.manarete.effect.Entering.entersAs;
import static io.github.manarete.effect.Entering.entersUnder;
import static io.github.manarete.effect.Entering.tapped;
import static io.github.manarete.effect.Entering.untapped;
import static io.github.manarete.effect.Entering.withCounters;
import static io.github.manarete.effect.Flow.either;
import static io.github.manarete.effect.Flow.onlyIf;
import static io.github.manarete.effect.Instead.goesInsteadTo;
import static io.github.manarete.effect.Instead.wouldEnter;
import static io.github.manarete.effect.Modifications.grant;
import static io.github.manarete.effect.Selectors.chosen;
import static io.github.manarete.effect.Selectors.opponents;
import static io.github.manarete.effect.Selectors.you;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.cards.text.bind.Discourse;
import io.github.manarete.internal.cards.text.bind.Forks;
import io.github.manarete.internal.cards.text.bind.Meaning;
import io.github.manarete.internal.cards.text.bind.Mention;
import io.github.manarete.internal.cards.text.bind.Misreading;
import io.github.manarete.internal.cards.text.bind.Statements;
import io.github.manarete.internal.cards.text.bind.Topic;
import io.github.manarete.internal.cards.text.parse.Grammar;
import io.github.manarete.internal.cards.text.parse.Phrase;
import io.github.manarete.internal.game.effects.EnteringNodes;
import io.github.manarete.internal.game.engine.Noting;
import java.util.List;

/** How permanents enter the battlefield (614.1c, 614.1d). */
public final class EnteringPhrases {
    private static final String ENTER = "(enter*|enter* the battlefield)";

    private EnteringPhrases() {}

    public static void define(Grammar g) {
        Phrase<Effect> details =
                g.details.having(words -> !words.isEmpty()).map((d, all) -> Effect.of(all.toArray(Effect[]::new)));
        Phrase<Effect> manner = new Phrase<Effect>()
                .add("#", details)
                .add(
                        "# and with #",
                        details,
                        g.granted,
                        (d, first, abilities) ->
                                Effect.of(first, entersAs(grant(abilities.toArray(AbilityDefinition[]::new)))))
                .add(
                        "with your choice of # on it",
                        new Phrase<String>().add("(a|an) # counter", g.counter).joinedBy("or"),
                        (d, kinds) -> either(
                                you(),
                                kinds,
                                kinds.stream()
                                        .<Effect>map(kind -> withCounters(kind, 1))
                                        .toList()));
        Phrase<Mention> it = new Phrase<Mention>().add("#", g.self).add("(it|he|she)", Discourse::self);
        // Only as part of an "as it enters" ability does this amend the entering.
        g.clause
                .add("# " + ENTER + " #", it, manner, (d, self, effect) -> {
                    d.recall(Topic.ENTERING);
                    return effect;
                })
                .add("# escapes #", it, manner, (d, self, effect) -> {
                    d.recall(Topic.ENTERING);
                    return onlyIf(wasPaid("escape"), effect);
                });
        Phrase<Effect> own = g.instructions.later().map(EnteringPhrases::asItEnters);
        g.line.add(
                        "#",
                        own.having(words -> !words.contains(":"))
                                .mentioning("enters", "escapes")
                                .beginning(word -> !word.text().startsWith("when")),
                        (d, effect) -> {
                            Misreading.unless(onlyAmends(effect), "it does more than say how the permanent enters");
                            return List.of(asEnters("", effect));
                        })
                .add("as # " + ENTER + " , #", g.self, own, (d, self, effect) -> List.of(asEnters("", effect)))
                .add(
                        "# " + ENTER + " tapped . as it enters , #",
                        g.self,
                        own,
                        (d, self, effect) -> List.of(asEnters("", tapped()), asEnters("", effect)));
        g.line.add(
                        "if # would enter [the battlefield] , # instead . if you do , put # onto the battlefield . if you don't , put it into its owner 's graveyard .",
                        g.self,
                        g.clause.later(),
                        g.self,
                        (d, self, words, again) -> {
                            Effect price = d.outlastable(words);
                            return List.of(asEnters(
                                    "",
                                    price,
                                    onlyIf(
                                            d.forks().notDone(Forks.Doer.YOU).condition(),
                                            goesInsteadTo(Zone.GRAVEYARD))));
                        })
                .add(
                        "# enters under the control of an opponent of your choice .",
                        g.self,
                        (d, self) -> List.of(entersUnder(chosen(1, opponents()))));
        ofOthers(g, details);
    }

    private static void ofOthers(Grammar g, Phrase<Effect> details) {

        Phrase<Selector> others = new Phrase<Selector>()
                .add("each #", g.description, (d, kind) -> kind.selector())
                .add("#", g.description, (d, kind) -> kind.withoutArticle().selector());
        g.statement
                .add(
                        "# " + ENTER + " #",
                        others,
                        details,
                        (d, permanents, effect) ->
                                Statements.of(List.of(replacement("", wouldEnter(permanents), effect))))
                .add(
                        "# " + ENTER + " untapped",
                        others,
                        (d, permanents) -> Statements.of(List.of(replacement("", wouldEnter(permanents), untapped()))));
    }

    private static Effect asItEnters(Discourse d, Meaning<Effect> words) {
        d.remember(Topic.ENTERING, d.self());
        if (d.face().hasX()) {
            d.quantities().announceX(valueOfX());
        }
        return d.clause(words);
    }

    private static boolean onlyAmends(Effect effect) {
        return effect instanceof EnteringNodes.Amending
                || effect instanceof Noting
                || effect.equals(Effect.NOTHING)
                || (!effect.parts().isEmpty() && effect.parts().stream().allMatch(EnteringPhrases::onlyAmends));
    }
}
