package io.github.manarete.internal.cards.text;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.manarete.internal.cards.catalogue.Catalogue;
import io.github.manarete.internal.cards.catalogue.IdleLines;
import io.github.manarete.internal.cards.data.CardData;
import io.github.manarete.internal.cards.data.CardFile;
import io.github.manarete.internal.cards.data.CardSource;
import io.github.manarete.internal.cards.print.Readings;
import io.github.manarete.internal.files.TextFiles;
import io.github.manarete.internal.files.yaml.Fields;
import io.github.manarete.internal.files.yaml.Node;
import io.github.manarete.internal.files.yaml.Values;
import io.github.manarete.internal.files.yaml.Yaml;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** A designer's own words play as Oracle's do, or are refused with what to write. */
class DesignersTextTest {
    private static final Path DRAFT = Path.of("src/test/resources/sets/first-draft.yaml");
    private static final String OFFER = "offer: ";
    private static final CardSource CARDS = CardFile.read(DRAFT).cards();
    private static final CardData DUELIST = published(card("Duelist", "Creature", "First strike"));
    private static final Catalogue CATALOGUE = new Catalogue(
            List.of(), CARDS.over(CardSource.of(List.of(DUELIST))), InventedCard.COMPILER, IdleLines.NONE);

    private static CardData card(String name, String type, String text) {
        return new CardData(
                name, "normal", List.of(new CardData.Face(name, "{1}", type, text, "1", "1", "1", null, null)));
    }

    /** Such a card's text is read only as it stands. */
    private static CardData published(CardData card) {
        return new CardData(card.name(), card.layout(), card.faces(), List.of(), Map.of(), Map.of());
    }

    private static List<String> meaning(Reading reading) {
        assertThat(reading.unread()).isEmpty();
        return List.copyOf(Readings.of(reading.card(), key -> List.of()).values());
    }

    static Stream<Object[]> draft() {
        Node cards =
                Values.pairs(Yaml.parse("", TextFiles.read(DRAFT)), "").get(0).value();
        return Values.items(cards).stream()
                .map(card -> new Fields(card, "", List.of("name", "cost", "type", "pt", "loyalty", "text", "note")))
                .map(card -> new Object[] {Values.text(card.required("name")), Values.text(card.required("note"))});
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("draft")
    void eachCardOfAFirstDraftPlaysRightlyOrSaysWhatToWrite(String name, String note) {
        CardData card = CARDS.find(name).orElseThrow();
        Reading reading = CATALOGUE.read(card);
        if (note.startsWith(OFFER)) {
            assertThat(reading.playable()).isFalse();
            assertThat(String.join("\n", CATALOGUE.advice(card, reading))).contains(note.substring(OFFER.length()));
        } else {
            CardData oracle = published(card(name, card.faces().get(0).typeLine(), note));
            assertThat(meaning(reading)).isEqualTo(meaning(CATALOGUE.read(oracle)));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Creature | Burst: Draw a card.
            Creature | SURGE: Draw a card.
            Creature | {WU}: Draw a card.
            Creature | T: Add 2G.
            Creature | At end of turn, draw a card.
            Creature | At the beginning of combat, draw a card.
            Creature | Whenever you play a creature, draw a card.
            Creature | When ~ enters, create a 1/1 white Bird token. Flying.
            Creature | Creatures you control have "T: ~ deals 1 damage to any target."
            Planeswalker | 1: Draw a card
            Instant | Target creature gets flying.
            Instant | Destroy target creature. If it dies this turn, draw a card.
            Instant | Deal 2 damage to target creature. If it dies this turn, exile it.
            Instant | Target creature gets +1/+1 until the end of your turn.
            """)
    void whatCouldMeanTwoThingsIsNotPlayed(String type, String text) {
        assertThat(CATALOGUE.read(card("Probe", type, text)).playable()).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Creatures your opponents control get -1/-1.
            You may play lands from your graveyard.
            {T}: Search your library for a basic Plains, Swamp, or Forest card, exile it, then shuffle.
            Whenever you cast an instant, sorcery, or Wizard spell, draw a card.
            """)
    void oraclesWordsStayBesideASlip(String text) {
        Reading reading = CATALOGUE.read(card("Probe", "Creature", StringUtils.chop(text)));

        assertThat(reading.lines()).extracting(Reading.Line::wording).containsExactly(text);
    }

    @Test
    void aRefusalNamesARealCardThatHasTheWording() {
        CardData card = CARDS.find("Harpooner").orElseThrow();

        assertThat(CATALOGUE.advice(card, CATALOGUE.read(card)))
                .containsExactly("Did you mean: First strike", "Compare Duelist: First strike");
    }

    @Test
    void oraclesTextIsNeverReworded() {
        CardData card = published(card("Probe", "Instant", "Deal 3 damage to any target."));
        Reading reading = CATALOGUE.read(card);

        assertThat(reading.playable()).isFalse();
        assertThat(CATALOGUE.advice(card, reading)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"Deck of EOT", "Tap", "Hag’s $1 (Old)"})
    void noWordOfTheNameIsReworded(String name) {
        assertThat(meaning(CATALOGUE.read(card(name, "Creature", "When ~ comes into play, deal 1 dmg to any target"))))
                .isEqualTo(meaning(CATALOGUE.read(
                        card(name, "Creature", "When this creature enters, it deals 1 damage to any target."))));
    }
}
