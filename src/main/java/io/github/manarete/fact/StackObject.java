package io.github.manarete.fact;

import java.util.ArrayList;
import java.util.List;

/**
 * A spell or ability on the stack, with the choices made for it. The highest id is on top. A spell is also a
 * {@link GameObject} with the same id.
 *
 * @param id its id as an object
 * @param kind whether it is a spell, an activated ability or a triggered ability
 * @param text the label of the ability
 * @param context its source, controller, X, causes and notes
 * @param parts its instructions and their targets, in the order of the text
 * @param condition a triggered ability's intervening "if" clause (603.4)
 */
public record StackObject(int id, Kind kind, String text, Context context, List<Part> parts, Condition condition)
        implements ObjectFact {
    /** What can be on the stack (405.1). */
    public enum Kind {
        SPELL,
        ACTIVATED,
        TRIGGERED
    }

    /**
     * Instructions and their targets.
     *
     * @param mode the number of the mode that they belong to, from 1; 0 for text outside any mode
     * @param effect the instructions
     * @param targets what was chosen for each word "target" in them
     */
    public record Part(int mode, Effect effect, List<Targets> targets) {
        public Part {
            targets = List.copyOf(targets);
        }
    }

    public StackObject {
        parts = List.copyOf(parts);
    }

    /** The id of the player who controls it (405.4). */
    public int controller() {
        return context.controller();
    }

    /** The spell itself, or the source of the ability. */
    public GameObject source() {
        return context.source();
    }

    /** The numbers of the modes that were chosen, from 1; none if it is not modal (700.2). */
    public List<Integer> modes() {
        return parts.stream().map(Part::mode).filter(mode -> mode > 0).toList();
    }

    /** The ids of all its targets, in the order of the text. */
    public List<Integer> targets() {
        List<Integer> ids = new ArrayList<>();
        parts.forEach(part -> part.targets().forEach(targets -> ids.addAll(targets.ids())));
        return ids;
    }

    /** The same, with other instructions or targets. */
    public StackObject withParts(List<Part> value) {
        return new StackObject(id, kind, text, context, value, condition);
    }

    /** The same, with another context. */
    public StackObject with(Context value) {
        return new StackObject(id, kind, text, value, parts, condition);
    }

    /** An ability as an object that can be targeted: it has no characteristics but its source's name (405.4). */
    public GameObject asObject() {
        CardDefinition blank = CardDefinition.of(Characteristics.NONE.withName(source().name()));
        return GameObject.of(id, new Card(id, blank, controller(), Card.Kind.ABILITY, false), Zone.STACK);
    }
}
