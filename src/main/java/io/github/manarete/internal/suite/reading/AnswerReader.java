package io.github.manarete.internal.suite.reading;

import io.github.manarete.internal.files.yaml.Fields;
import io.github.manarete.internal.files.yaml.Node;
import io.github.manarete.internal.files.yaml.Values;
import io.github.manarete.internal.suite.model.NameUse;
import io.github.manarete.internal.suite.model.Reference;
import io.github.manarete.internal.suite.model.Reply;
import io.github.manarete.internal.suite.model.ScriptedAnswer;
import io.github.manarete.internal.suite.model.StatedTarget;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the {@code answers} of a step or of the set-up. */
final class AnswerReader {
    private final Names names;
    private final ActionReader actions;

    AnswerReader(Names names, ActionReader actions) {
        this.names = names;
        this.actions = actions;
    }

    List<ScriptedAnswer> in(Fields fields) {
        return fields.or("answers", list -> Values.list(list, this::answer), List.of());
    }

    private ScriptedAnswer answer(Node node) {
        Fields fields = new Fields(node, "an answer", Keys.ANY_ANSWER);
        String kind = fields.kind(Keys.ANSWERS);
        fields.limitTo(kind, Keys.besideAnswer(kind));
        String by = fields.orNull("by", names::player);
        return new ScriptedAnswer(
                node.line(),
                reply(kind, fields, by),
                by,
                fields.orNull("for", names::object),
                fields.or("refused", Values::flag, false));
    }

    private Reply reply(String kind, Fields fields, @Nullable String by) {
        Node value = fields.required(kind);
        boolean list = value instanceof Node.Sequence;
        return switch (kind) {
            case "choose" -> choose(value);
            case "may" -> new Reply.May(Values.flag(value), fields.listOrNull("pay", actions::payment));
            case "mode" ->
                new Reply.Modes(list ? Values.list(value, Values::ordinal) : List.of(Values.ordinal(value)), list);
            case "number" -> new Reply.Amount(Values.integer(value));
            case "divide" -> new Reply.Divide(shares(value));
            case "stack" -> new Reply.StackOrder(names.list(value, this::trigger));
            case "replace" -> new Reply.Replace(names.object(value));
            case "coin" ->
                new Reply.Coin(
                        Values.word(value, "result", List.of("win", "lose")).equals("win"));
            case "die" -> new Reply.Die(Values.ordinal(value));
            default -> new Reply.Cast(actions.use(kind, fields, by));
        };
    }

    private Reply choose(Node value) {
        List<Reference> values = value.isBlank() ? List.of(choice(value)) : names.list(value, this::choice);
        return new Reply.Choose(values, value instanceof Node.Sequence || values.size() != 1);
    }

    private Reference choice(Node node) {
        return names.reference(node, NameUse.Kind.CHOICE);
    }

    private List<StatedTarget> shares(Node node) {
        List<StatedTarget> shares = actions.aims(node);
        if (shares.stream().anyMatch(share -> share.amount() == null)) {
            throw node.error("each share needs an amount", "Write it as {target: NAME, amount: 2}.");
        }
        return shares;
    }

    /** In a reference {@code of} is a player, and here it may also be the source. */
    private Reply.TriggerOf trigger(Node node) {
        boolean reference = Keys.REFERENCE.stream().anyMatch(key -> !key.equals("of") && Values.hasKey(node, key));
        if (reference || !(node instanceof Node.Mapping)) {
            return new Reply.TriggerOf(names.object(node), null, null);
        }
        Fields trigger = new Fields(node, "a triggered ability", Keys.TRIGGER);
        return new Reply.TriggerOf(
                names.object(trigger.required("of")),
                trigger.orNull("ability", Names::name),
                trigger.orNull("cause", names::reference));
    }
}
