package io.github.manarete.internal.suite.reading;

import io.github.manarete.internal.files.yaml.Fields;
import io.github.manarete.internal.files.yaml.Node;
import io.github.manarete.internal.files.yaml.Values;
import io.github.manarete.internal.suite.model.Name;
import io.github.manarete.internal.suite.model.NameUse;
import io.github.manarete.internal.suite.model.ScriptedAction;
import io.github.manarete.internal.suite.model.ScriptedAction.Pairing;
import io.github.manarete.internal.suite.model.StatedChoices;
import io.github.manarete.internal.suite.model.StatedManaSource;
import io.github.manarete.internal.suite.model.StatedTarget;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads actions, whether they are steps, are judged by {@code can} and {@code cannot}, or are answers. */
final class ActionReader {
    private final Names names;

    ActionReader(Names names) {
        this.names = names;
    }

    ScriptedAction read(String kind, Fields fields, @Nullable String by) {
        Node value = fields.required(kind);
        return switch (kind) {
            case "attack" ->
                new ScriptedAction.Attack(
                        names.list(value, this::attacker), fields.listOrNull("pay", this::payment), by);
            case "block" ->
                new ScriptedAction.Block(names.list(value, this::blocker), fields.listOrNull("pay", this::payment), by);
            default -> use(kind, fields, by);
        };
    }

    ScriptedAction.Use use(String kind, Fields fields, @Nullable String by) {
        StatedChoices choices = new StatedChoices(
                fields.orNull("ability", Names::name),
                fields.orNull("face", face -> names.mention(Names.name(face), NameUse.Kind.OBJECT)),
                fields.listOrNull("targets", this::aims),
                fields.listOrNull("modes", modes -> Values.list(modes, Values::ordinal)),
                fields.orNull("x", Values::count),
                fields.listOrNull("with", with -> Values.list(with, this::cost)),
                fields.listOrNull("pay", this::payment),
                fields.orNull("mana", Terms::mana),
                fields.orNull("life", Values::count));
        ScriptedAction.Verb verb = ScriptedAction.Verb.valueOf(kind.toUpperCase(Locale.ROOT));
        return new ScriptedAction.Use(verb, names.object(fields.required(kind)), by, choices);
    }

    private Name cost(Node node) {
        return names.mention(Names.name(node), NameUse.Kind.COST);
    }

    List<StatedTarget> aims(Node node) {
        return names.list(node, item -> {
            if (!hasAny(item, Keys.AIM)) {
                return new StatedTarget(names.reference(item), null);
            }
            Fields aim = new Fields(item, "a target", Keys.AIM);
            return new StatedTarget(names.reference(aim.required("target")), aim.orNull("amount", Values::count));
        });
    }

    List<StatedManaSource> payment(Node node) {
        return names.list(node, item -> {
            if (!hasAny(item, Keys.MANA_SOURCE)) {
                return new StatedManaSource(names.object(item), null, null);
            }
            Fields source = new Fields(item, "a mana ability", Keys.MANA_SOURCE);
            return new StatedManaSource(
                    names.object(source.required("tap")),
                    source.orNull("mana", Terms::mana),
                    source.orNull("ability", Names::name));
        });
    }

    private Pairing attacker(Node node) {
        if (!hasAny(node, Keys.PAIRING)) {
            return new Pairing(names.object(node), null);
        }
        Fields attacker = new Fields(node, "an attacker", Keys.PAIRING);
        return new Pairing(names.object(attacker.required("with")), attacker.orNull("at", names::reference));
    }

    private Pairing blocker(Node node) {
        Fields blocker = new Fields(node, "a blocker", Keys.PAIRING);
        return new Pairing(names.object(blocker.required("with")), names.object(blocker.required("at")));
    }

    private static boolean hasAny(Node node, List<String> keys) {
        return keys.stream().anyMatch(key -> Values.hasKey(node, key));
    }
}
