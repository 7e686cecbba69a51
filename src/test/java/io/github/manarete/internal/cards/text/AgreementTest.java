package io.github.manarete.internal.cards.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Words that repeat a player or a kind must agree with it. Text in which they do not is refused. */
class AgreementTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {T}: Target player skips %s next turn.                                          | their | your
            {T}: You skip %s next turn.                                                     | your  | their
            {T}: Each player sacrifices a land of %s choice.                                | their | your
            {T}: Target player shuffles %s library.                                         | their | your
            {T}: Target player loses half %s life, rounded up.                              | their | your
            {T}: Copy target spell. %s may choose new targets for the copy.                 | You   | They
            {T}: You may sacrifice a land. When %s do, draw a card.                         | you   | they
            {T}: Add {R}. Until end of turn, %s don't lose this mana as steps and phases end. | you | they
            Whenever an opponent draws %s second card each turn, draw a card.               | their | your
            Whenever %s expend 4, draw a card.                                              | you   | an opponent
            {T}: If an opponent has eight or more cards in %s graveyard, draw a card.       | their | your
            If an opponent would gain life, %s twice that much life instead.            | that player gains | you gain
            Islands don't untap during %s untap steps.                                      | their controllers' | your
            {T}: Remove all oil counters from this artifact. Draw a card for each %s counter removed this way. | oil | charge
            Ward %s                                                                         | {2}   | {X}
            """)
    void onlyTheWordsThatAgreeAreRead(String text, String agreeing, String other) {
        assertThat(read(text.formatted(agreeing)).unread()).isEmpty();
        assertThat(read(text.formatted(other)).unread()).isNotEmpty();
    }

    private static Reading read(String text) {
        return InventedCard.COMPILER.read(InventedCard.of("Odd Device", "{0}", "Artifact", text));
    }
}
