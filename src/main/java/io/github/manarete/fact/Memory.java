package io.github.manarete.fact;

import org.jspecify.annotations.Nullable;

/** What is remembered about the object with this id: how it was cast, and what was chosen or noted for it. */
public record Memory(int id, Casting casting, Notes notes) implements ObjectFact {
    public static Memory none(int id) {
        return new Memory(id, Casting.NONE, Notes.NONE);
    }

    public Memory with(Note note) {
        return new Memory(id, casting, notes.with(note));
    }

    public Memory with(Casting value) {
        return new Memory(id, value, notes);
    }

    /** The mana of the chosen color, or null if no color was chosen. */
    public @Nullable ManaType chosenMana() {
        String word = notes.word(Notes.COLOR);
        return word.isEmpty() ? null : Color.of(word).mana();
    }
}
