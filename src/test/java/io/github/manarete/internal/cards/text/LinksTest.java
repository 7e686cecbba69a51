package io.github.manarete.internal.cards.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** The abilities of a card are checked together, as well as one by one (607). */
class LinksTest {
    private static Reading read(String text) {
        return InventedCard.COMPILER.read(InventedCard.of(
                "Riddle", "{1}", "Enchantment", "As this enchantment enters, choose a color.\n" + text));
    }

    @Test
    void aChoiceThatItsSourceKeepsIsFound() {
        assertThat(read("Creatures of the chosen color get +1/+1.").unread()).isEmpty();
    }

    @Test
    void aGrantedAbilityCannotFindIt() {
        assertThat(read("Creatures you control have protection from creatures of the chosen color.")
                        .unread())
                .containsExactly(
                        "a link between abilities (in Riddle/2, the note \"color\" is read where nothing has set it)");
    }
}
