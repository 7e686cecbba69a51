package io.github.manarete.fact;

/**
 * The markers that the permanent or player with this id has, such as {@code monstrous} or a Class's level.
 *
 * @param id the id of the permanent or player
 * @param notes the number of each designation, under its name
 */
public record Designations(int id, Notes notes) implements ObjectFact {
    /** Those of a player or object, as they are now or were last known. */
    public static Designations of(Board board, int id) {
        Designations found = board.recall(Designations.class, id);
        return found == null ? new Designations(id, Notes.NONE) : found;
    }

    /** The number that goes with a designation: 1 for one that has none, and 0 for one that is absent. */
    public int value(String name) {
        return notes.number(name);
    }

    /** With this value; 0 takes the designation away. */
    public Designations with(String name, int value) {
        return new Designations(
                id,
                value == 0
                        ? new Notes(notes.all().stream()
                                .filter(note -> !note.name().equals(name))
                                .toList())
                        : notes.with(new Note.Quantity(name, value)));
    }
}
