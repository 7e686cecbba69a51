package io.github.manarete.internal.cards.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.Characteristics;
import io.github.manarete.internal.cards.data.CardData;
import io.github.manarete.internal.cards.text.bind.DefinedWords;
import io.github.manarete.internal.cards.text.bind.Face;
import io.github.manarete.internal.cards.text.bind.Misreading;
import io.github.manarete.internal.cards.text.parse.GrammarChanges;
import io.github.manarete.internal.cards.text.parse.Paragraph;
import io.github.manarete.internal.cards.text.parse.Phrase;
import io.github.manarete.internal.cards.text.parse.Preference;
import io.github.manarete.internal.model.state.Glossary;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Of the readings that fit some words, one survives, a preference decides, or the words are refused. */
class AmbiguityTest {
    private static Paragraph paragraph(String text) {
        return new Paragraph(new Face(Characteristics.NONE, List.of(text), new DefinedWords(Glossary.EMPTY)), text);
    }

    /** A paragraph must mean abilities or an effect, so a toy phrase's meaning goes in an ability's text. */
    private static Optional<String> as(Paragraph paragraph, Phrase<?> phrase) {
        return paragraph
                .as(phrase.map((d, value) -> List.of(AbilityDefinition.of(value.toString(), new Behavior.Static())
                        .withKeyword("toy"))))
                .map(abilities -> abilities.get(0).text());
    }

    private static Reading read(String typeLine, String text) {
        return InventedCard.COMPILER.read(InventedCard.published(InventedCard.of("Riddle", "{1}", typeLine, text)));
    }

    private static String misread() {
        throw new Misreading("it makes no sense");
    }

    @Test
    void readingsThatDifferAreRefusedWithTheirWords() {
        Phrase<String> bank = new Phrase<String>().is("old bank", "shore").is("old bank", "vault");
        Phrase<String> harmless = new Phrase<String>().is("go", "").is("go", "");
        Paragraph paragraph = paragraph("Go to the Old Bank now");
        assertThat(as(paragraph, new Phrase<String>().add("# to the # now", harmless, bank, (d, go, to) -> to)))
                .isEmpty();
        assertThat(paragraph.fault()).isEqualTo("\"Old Bank\" can be read in more than one way");
    }

    @Test
    void readingsThatAgreeAreOne() {
        assertThat(as(
                        paragraph("bank"),
                        new Phrase<String>().is("bank", "shore").is("bank", "shore")))
                .contains("shore");
    }

    @Test
    void aMisreadingLeavesTheOther() {
        assertThat(as(
                        paragraph("bank"),
                        new Phrase<String>().is("bank", "shore").add("bank", d -> misread())))
                .contains("shore");
    }

    @Test
    void aPreferredReadingGivesWayOnlyIfItIsAMisreading() {
        Phrase<String> bank =
                new Phrase<String>().is("bank", "shore").is("bank", "vault").prevails(Preference.SET_PHRASE);
        assertThat(as(paragraph("bank"), bank)).contains("vault");
        Phrase<String> wade = new Phrase<String>().add("# wade", bank, (d, it) -> it.equals("vault") ? misread() : it);
        assertThat(as(paragraph("bank wade"), wade)).contains("shore");
    }

    @Test
    void aWordingThatSpellsOutAnothersSlotIsASetPhrase() {
        Phrase<String> noun = Phrase.of("herring|herring boat|boat");
        Phrase<String> thing = new Phrase<String>().add("red #", noun).is("red herring", "false clue");
        assertThat(as(paragraph("red herring"), thing)).contains("false clue");
        // Neither is a special case of the other.
        thing.add("# boat", Phrase.of("red herring"), (d, cargo) -> "ship of clues");
        assertThat(as(paragraph("red herring boat"), thing)).isEmpty();
    }

    @Test
    void aPreferenceDoesNotHideAnAmbiguityAmongThePreferred() {
        Phrase<String> bank = new Phrase<String>()
                .is("bank", "shore")
                .is("bank", "row")
                .yields(Preference.SET_PHRASE)
                .is("bank", "vault");
        assertThat(as(paragraph("bank"), bank)).isEmpty();
    }

    @Test
    void aFaultInAMeaningIsNoMisreading() {
        Phrase<Integer> bank = new Phrase<Integer>().is("bank", 1).add("bank", d -> Integer.parseInt("one"));
        assertThatIllegalArgumentException().isThrownBy(() -> as(paragraph("bank"), bank));
    }

    @Test
    void tooManyReadingsAreRefused() {
        Phrase<List<String>> banks =
                new Phrase<String>().is("bank", "shore").is("bank", "shore").repeated();
        assertThat(as(paragraph("bank ".repeat(6)), banks)).isPresent();
        Paragraph paragraph = paragraph("bank ".repeat(60));
        assertThat(as(paragraph, banks)).isEmpty();
        assertThat(paragraph.fault()).isEqualTo("it can be read in more than 120 ways");
    }

    @Test
    void aPhraseCanBeginWithItself() {
        Phrase<Integer> owner = new Phrase<>();
        owner.is("cat", 0).add("# 's owner", owner, (d, steps) -> steps + 1);
        assertThat(as(paragraph("cat's owner's owner"), owner)).contains("2");
    }

    @Test
    void aCardThatNoPreferenceDecidesIsRefused() {
        // It may have had the counter, or be given it in exile.
        Reading reading = read("Instant", "Draw a card. Exile target creature with a time counter on it.");
        assertThat(reading.playable()).isFalse();
        assertThat(reading.lines().get(0).why())
                .isEqualTo("\"Exile target creature with a time counter on it\" can be read in more than one way");
    }

    @Test
    void millingYourselfForEachOpponentIsNotDoneAllAtOnce() {
        String text = "For each opponent, you mill a card, then exile that card unless that player pays 3 life.";
        assertThat(read("Sorcery", text).lines().get(0).why()).contains("the same cards");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Sorcery  | Create a Goblin token.                                     | has no card type
            Sorcery  | Draw a card. Spend this mana only to cast creature spells. | addMana
            Sorcery  | Add {G}. If you control an Elf, add three mana of that type instead. | no type of mana
            Artifact | Flying. Activate only as a sorcery.                        | is not activated
            """)
    void wordsThatAFactoryRejectsAreRefused(String typeLine, String text, String why) {
        assertThat(read(typeLine, text).lines().get(0).why()).contains(why);
    }

    /** The suite plays each of these cards, and so shows that the preference takes the right reading. */
    @ParameterizedTest
    @EnumSource
    void aCardIsAmbiguousWithoutEachPreference(Preference preference) {
        String name =
                switch (preference) {
                    case SET_PHRASE -> "Bribe";
                    case NEAREST_PHRASE -> "Parry";
                    case SHARED_BY_LIST -> "Muster";
                    case CLAUSE_GOES_ON -> "Reconsider";
                    case CONTINUES_LAST_SENTENCE -> "Bribe";
                    case INTERVENING_IF -> "Bear Shrine";
                };
        CardData card = InventedCard.in(Path.of("src/test/suites/phrases/preferences.yaml"))
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow();
        Phrasebook book = Phrasebook.of(Phrasebook.FAMILIES);
        assertThat(InventedCard.COMPILER.read(card, book).playable()).isTrue();
        GrammarChanges.withdraw(List.of(book.line(), book.spell()), preference);
        // A compiler remembers what it has read.
        CardCompiler fresh = new CardCompiler(InventedCard.COMPILER.glossary(), SuppliedLines.NONE);
        assertThat(fresh.read(card, book).lines().get(0).why()).endsWith("in more than one way");
    }
}
