package io.github.manarete.fact;

import org.jspecify.annotations.Nullable;

/**
 * What is remembered about the object with this id: how it was cast, and what was chosen or noted for it.
 *
 * @param id the id of the object
 * @param casting how it was cast, or {@link Casting#NONE}
 * @param notes what its linked abilities refer to (607)
 */
public record Memory(int id, Casting casting, Notes notes) implements ObjectFact {
    /** Nothing remembered, about the object with this id. */
    public static Memory none(int id) {
        return new Memory(id, Casting.NONE, Notes.NONE);
    }

    /** The same, with this note in place of any of its name. */
    public Memory with(Note note) {
        return new Memory(id, casting, notes.with(note));
    }

    /** The same, cast in this way. */
    public Memory with(Casting value) {
        return new Memory(id, value, notes);
    }

    /** The mana of the chosen color, or null if no color was chosen. */
    public @Nullable ManaType chosenMana() {
        String word = notes.word(Notes.COLOR);
        return word.isEmpty() ? null : Color.of(word).mana();
    }
}
