package io.github.manarete.internal.host.explain;

import io.github.manarete.fact.Zone;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A game at one moment, in words and without ids, so that two games that differ only in how they came about are equal.
 *
 * @param moment the turn and the step, or how the game ended
 * @param stack the top first
 * @param notes lasting effects, and whatever else the game keeps in mind
 */
public record BoardView(String moment, List<Side> sides, List<Piece> stack, List<String> notes) {

    /**
     * A player and their zones. The battlefield is by controller, and only the library has an order.
     *
     * @param marks their counters and designations
     */
    public record Side(String name, int life, String pool, List<String> marks, Map<Zone, List<Piece>> zones) {}

    /**
     * Some objects that are alike.
     *
     * @param size power and toughness; empty for what is no creature
     * @param marks what sets it apart from a fresh copy of its card
     */
    public record Piece(
            int count, String name, String type, String size, String colors, boolean tapped, List<String> marks) {
        Piece times(int number) {
            return new Piece(number, name, type, size, colors, tapped, marks);
        }

        @Override
        public String toString() {
            String about = Stream.concat(Stream.of(size, tapped ? "tapped" : ""), marks.stream())
                    .filter(part -> !part.isEmpty())
                    .collect(Collectors.joining(", "));
            return (count > 1 ? count + " " : "") + name + (about.isEmpty() ? "" : " (" + about + ")");
        }
    }

    /** Each respect in which games may differ, with its value here. */
    public Map<String, String> rows() {
        Map<String, String> rows = new LinkedHashMap<>();
        rows.put("the game", moment);
        for (Side side : sides) {
            rows.put(side.name() + "'s life", Integer.toString(side.life()));
            rows.put(side.name() + "'s pool", side.pool());
            rows.put(side.name(), listed(side.marks()));
            side.zones().forEach((zone, pieces) -> rows.put(side.name() + "'s " + zone.word(), listed(pieces)));
        }
        rows.put("the stack", listed(stack));
        rows.put("in force", listed(notes));
        return rows;
    }

    private static String listed(List<?> items) {
        return items.stream().map(String::valueOf).collect(Collectors.joining("; "));
    }
}
