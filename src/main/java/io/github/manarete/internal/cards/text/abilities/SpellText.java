package io.github.manarete.internal.cards.text.abilities;

import static io.github.manarete.effect.Amounts.valueOfX;

import io.github.manarete.fact.Effect;
import io.github.manarete.internal.cards.text.bind.Link;
import io.github.manarete.internal.cards.text.parse.Grammar;
import io.github.manarete.internal.cards.text.parse.Phrase;

/** The instructions of an instant or sorcery. */
public final class SpellText {
    private SpellText() {}

    /** Its X is that of its mana cost, or of another cost that the card has (107.3a). */
    public static Phrase<Effect> phrase(Grammar g) {
        return g.body.later().map((d, words) -> {
            if (d.face().hasX() || d.face().supplies(Link.X)) {
                d.quantities().announceX(valueOfX());
            }
            return words.in(d);
        });
    }
}
