package io.github.manarete.internal.suite.reading;

import io.github.manarete.fact.Zone;
import io.github.manarete.internal.files.yaml.Fields;
import io.github.manarete.internal.files.yaml.Node;
import io.github.manarete.internal.files.yaml.Values;
import io.github.manarete.internal.suite.model.Expectation;
import io.github.manarete.internal.suite.model.Expectation.Area;
import io.github.manarete.internal.suite.model.Name;
import io.github.manarete.internal.suite.model.NameUse;
import io.github.manarete.internal.suite.model.Tally;
import io.github.manarete.internal.suite.model.Trait;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads one {@code expect} into a flat list. */
final class ExpectReader {
    private static final Pattern SIZE = Pattern.compile("(-?\\d{1,10}) */ *(-?\\d{1,10})");

    private final Names names;
    private final ActionReader actions;
    private final List<Expectation> expectations = new ArrayList<>();

    ExpectReader(Names names, ActionReader actions) {
        this.names = names;
        this.actions = actions;
    }

    List<Expectation> read(Node node) {
        Fields fields = new Fields(node, "\"expect\"", Keys.join(names.players(), Keys.EXPECT));
        for (String key : fields.keys()) {
            Node value = fields.required(key);
            int line = fields.line(key);
            switch (key) {
                case "battlefield", "graveyard", "exile", "stack" ->
                    zone(line, new Expectation.InZone(Terms.zone(key), null), value);
                case "triggered" ->
                    names.objectTallies(value).forEach(times -> add(new Expectation.Triggered(line(times), times)));
                case "turn" -> add(new Expectation.InTurn(line, Terms.turn(value)));
                case "step" -> add(new Expectation.InStep(line, Terms.step(value)));
                case "active" -> add(new Expectation.ActivePlayer(line, names.player(value)));
                case "draw" -> add(new Expectation.Drawn(line, Values.flag(value)));
                case "objects" -> Values.items(value).forEach(item -> add(description(item)));
                case "damage-dealt" -> Values.items(value).forEach(item -> add(damage(item)));
                default -> player(key, value);
            }
        }
        return List.copyOf(expectations);
    }

    private void player(String player, Node node) {
        Fields fields = new Fields(node, "what is expected of " + player, Keys.EXPECT_PLAYER);
        for (String key : fields.keys()) {
            Node value = fields.required(key);
            int line = fields.line(key);
            switch (key) {
                case "life" -> add(new Expectation.Life(line, player, Values.integer(value)));
                case "pool" -> add(new Expectation.Pool(line, player, Terms.mana(value)));
                case "counters" ->
                    Names.tallies(value).forEach(each -> add(new Expectation.PlayerCounters(line(each), player, each)));
                case "commander-damage" ->
                    names.objectTallies(value)
                            .forEach(each -> add(new Expectation.CommanderDamage(line(each), player, each)));
                case "lost" -> add(new Expectation.Lost(line, player, Values.flag(value)));
                case "won" -> add(new Expectation.Won(line, player, Values.flag(value)));
                case "shuffled" -> add(new Expectation.Shuffled(line, player, Values.count(value)));
                case "revealed" -> zone(line, new Expectation.RevealedBy(player), value);
                case "knows" -> zone(line, new Expectation.KnownTo(player), value);
                default -> zone(line, new Expectation.InZone(Terms.zone(key), player), value);
            }
        }
    }

    private void zone(int line, Area area, Node node) {
        if (node instanceof Node.Sequence) {
            add(new Expectation.ZoneContents(line, area, names.list(node, names::object)));
        } else if (node instanceof Node.Scalar) {
            add(new Expectation.ZoneSize(line, area, Values.count(node)));
        } else if (Values.hasKey(node, "top")
                && area instanceof Expectation.InZone in
                && (in.zone() == Zone.STACK || in.zone() == Zone.LIBRARY)) {
            Node top = new Fields(node, "the top of " + area, List.of("top")).required("top");
            add(new Expectation.ZoneTop(line, area, names.list(top, names::object)));
        } else {
            names.objectTallies(node).forEach(each -> add(new Expectation.ZoneCount(line(each), area, each)));
        }
    }

    private Expectation damage(Node node) {
        Fields fields = new Fields(node, "damage dealt", Keys.DAMAGE);
        if (!fields.states("amount") && !fields.states("times")) {
            throw node.error("this does not say how much damage was dealt", "Add \"amount\" or \"times\".");
        }
        return new Expectation.DamageDealt(
                node.line(),
                fields.orNull("from", names::object),
                fields.orNull("to", names::reference),
                fields.orNull("combat", Values::flag),
                fields.orNull("amount", Values::count),
                fields.orNull("times", Values::count));
    }

    private Expectation description(Node node) {
        Fields fields = new Fields(node, "a description", Keys.DESCRIPTION);
        List<Trait> traits = new ArrayList<>();
        fields.keys().forEach(key -> traits.addAll(traits(key, fields.required(key))));
        return new Expectation.Description(
                node.line(),
                names.described(fields, Zone.BATTLEFIELD),
                List.copyOf(traits),
                fields.orNull("count", Values::count));
    }

    private List<? extends Trait> traits(String key, Node value) {
        return switch (key) {
            case "pt" -> List.of(size(value));
            case "tapped" -> List.of(new Trait.Tapped(Values.flag(value)));
            case "damage" -> List.of(new Trait.Damaged(Values.count(value)));
            case "counters" ->
                Names.tallies(value).stream().map(Trait.Counted::new).toList();
            case "is", "is-not" ->
                Values.list(value, word -> new Trait.Is(mention(word, NameUse.Kind.QUALITY), key.equals("is")));
            case "has", "lacks" ->
                Values.list(value, word -> new Trait.Has(mention(word, NameUse.Kind.KEYWORD), key.equals("has")));
            case "attached-to" -> List.of(new Trait.AttachedTo(names.reference(value)));
            case "paired-with" -> List.of(new Trait.PairedWith(names.object(value)));
            case "mana-value" -> List.of(new Trait.ManaValue(Values.count(value)));
            case "targets" -> List.of(new Trait.Targets(actions.aims(value)));
            case "modes" -> List.of(new Trait.Modes(Values.list(value, Values::ordinal)));
            case "could-produce" ->
                List.of(new Trait.CouldProduce(Terms.mana(value).types()));
            case "protector" -> List.of(new Trait.ProtectedBy(names.player(value)));
            default -> List.of();
        };
    }

    private static Trait size(Node node) {
        String text = Values.text(node);
        Matcher size = SIZE.matcher(text.replace('−', '-'));
        if (!size.matches()) {
            throw node.error("\"" + text + "\" is not a power and a toughness", "Write them like 3/3.");
        }
        try {
            return new Trait.Size(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2)));
        } catch (NumberFormatException e) {
            throw node.error("\"" + text + "\" is too large", "Numbers stop at " + Integer.MAX_VALUE + ".");
        }
    }

    private Name mention(Node node, NameUse.Kind kind) {
        return names.mention(Names.name(node), kind);
    }

    private static int line(Tally tally) {
        return tally.name().line();
    }

    private void add(Expectation expectation) {
        expectations.add(expectation);
    }
}
