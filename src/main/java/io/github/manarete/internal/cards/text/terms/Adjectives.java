package io.github.manarete.internal.cards.text.terms;

import static io.github.manarete.effect.Filters.allOf;
import static io.github.manarete.effect.Filters.another;
import static io.github.manarete.effect.Filters.anyOf;
import static io.github.manarete.effect.Filters.attachedTo;
import static io.github.manarete.effect.Filters.basic;
import static io.github.manarete.effect.Filters.bearing;
import static io.github.manarete.effect.Filters.castWith;
import static io.github.manarete.effect.Filters.colorless;
import static io.github.manarete.effect.Filters.historic;
import static io.github.manarete.effect.Filters.isCommander;
import static io.github.manarete.effect.Filters.isFaceDown;
import static io.github.manarete.effect.Filters.isTapped;
import static io.github.manarete.effect.Filters.isToken;
import static io.github.manarete.effect.Filters.legendary;
import static io.github.manarete.effect.Filters.modified;
import static io.github.manarete.effect.Filters.multicolored;
import static io.github.manarete.effect.Filters.non;
import static io.github.manarete.effect.Filters.ofColor;
import static io.github.manarete.effect.Filters.ofType;
import static io.github.manarete.effect.Filters.ownedBy;
import static io.github.manarete.effect.Selectors.all;
import static io.github.manarete.effect.Selectors.you;

import io.github.manarete.fact.Color;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.Supertype;
import io.github.manarete.internal.cards.text.bind.DefinedWords;
import io.github.manarete.internal.cards.text.bind.Word;
import io.github.manarete.internal.cards.text.parse.Grammar;
import io.github.manarete.internal.cards.text.parse.Phrase;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Words before a noun, and after "is". */
public final class Adjectives {
    static final Filter EQUIPPED = bearing(all(ofType("Equipment")));

    private Adjectives() {}

    public static void define(Grammar g) {
        Map<String, Filter> negatable = new TreeMap<>(Map.of(
                "legendary", legendary(), "basic", basic(), "snow", ofType(Supertype.SNOW), "historic", historic()));
        Stream.of(Color.values()).forEach(color -> negatable.put(color.word(), ofColor(color)));
        negatable.forEach((word, filter) -> g.adjective.is(word, filter).is("non" + word, non(filter)));
        g.adjective
                .is("tapped", isTapped())
                .is("untapped", non(isTapped()))
                .is("nontoken", non(isToken()))
                .is("colorless", colorless())
                .is("multicolored", multicolored())
                .is("monocolored", allOf(non(colorless()), non(multicolored())))
                .is("modified", modified())
                .is("face-down", isFaceDown())
                .is("face-up", non(isFaceDown()))
                .is("kicked", castWith("kicker"))
                .is("commander", isCommander())
                .is("noncommander", non(isCommander()))
                .is("outlaw", Descriptions.outlaw())
                .is("non-outlaw", non(Descriptions.outlaw()))
                .is("enchanted", bearing(all(ofType("Aura"))))
                .is("equipped", EQUIPPED)
                .add("#", Phrase.definedWord(Adjectives::nonType));
        Phrase<Filter> one = new Phrase<Filter>()
                .add("#", g.adjective)
                .add("(a|an) #", g.description, (d, kind) -> kind.filter())
                .add("another #", g.description, (d, kind) -> kind.and(another())
                        .filter())
                .add("#", TypeWord.phrase(), (d, type) -> type.filter())
                .is("your commander", allOf(isCommander(), ownedBy(you())))
                .is("one or more colors", non(colorless()))
                .add("attached to (a|an) #", g.description, (d, host) -> attachedTo(host.selector()));
        g.state
                .add("#", one)
                .add("#", one.joinedBy("(or|and/or)"), (d, any) -> anyOf(any.toArray(Filter[]::new)))
                .add("[both] # and #", g.color, g.color, (d, first, second) -> allOf(ofColor(first), ofColor(second)))
                .add("not #", one, (d, filter) -> non(filter));
    }

    private static @Nullable Filter nonType(DefinedWords defined, Word word) {
        TypeWord type = word.text().startsWith("non")
                ? TypeWord.of(defined, word.written().substring(word.text().startsWith("non-") ? 4 : 3))
                : null;
        return type == null || type.plural() ? null : non(type.filter());
    }
}
