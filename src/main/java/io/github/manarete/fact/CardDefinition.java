package io.github.manarete.fact;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is printed on a card, or what defines a token.
 *
 * @param name the full name; {@code Front // Back} for a card with several faces
 * @param faces the front, left or main face first
 */
public record CardDefinition(String name, Layout layout, List<Characteristics> faces) {
    /** How the faces of a card relate to each other. */
    public enum Layout {
        NORMAL,
        SPLIT,
        FLIP,
        TRANSFORM,
        MODAL_DFC,
        ADVENTURE
    }

    public CardDefinition {
        faces = List.copyOf(faces);
    }

    /** A card or token with one face. */
    public static CardDefinition of(Characteristics face) {
        return new CardDefinition(face.name(), Layout.NORMAL, List.of(face));
    }

    public boolean doubleFaced() {
        return layout == Layout.TRANSFORM || layout == Layout.MODAL_DFC;
    }

    /** The characteristics of one face in a zone. Off the stack, a split card has those of both halves (709.4). */
    public Characteristics face(int index, Zone zone) {
        if (layout != Layout.SPLIT || zone == Zone.STACK) {
            return faces.get(index);
        }
        Characteristics whole = Characteristics.NONE.withName(name);
        for (Characteristics half : faces) {
            whole = whole.withManaCost(whole.manaCost().plus(half.manaCost()))
                    .withColors(Stream.concat(whole.colors().stream(), half.colors().stream())
                            .toList())
                    .withTypeLine(whole.typeLine().plus(half.typeLine()))
                    .plusAbilities(half.abilities());
        }
        return whole;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof CardDefinition that
                        && name.equals(that.name)
                        && layout == that.layout
                        && faces.equals(that.faces));
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
