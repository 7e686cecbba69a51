package io.github.manarete.internal.suite.reading;

import io.github.manarete.fact.Zone;
import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.files.yaml.Fields;
import io.github.manarete.internal.files.yaml.Node;
import io.github.manarete.internal.files.yaml.Node.Mapping;
import io.github.manarete.internal.files.yaml.Node.Pair;
import io.github.manarete.internal.files.yaml.Node.Scalar;
import io.github.manarete.internal.files.yaml.Node.Sequence;
import io.github.manarete.internal.files.yaml.Values;
import io.github.manarete.internal.suite.model.Name;
import io.github.manarete.internal.suite.model.NameUse;
import io.github.manarete.internal.suite.model.Reference;
import io.github.manarete.internal.suite.model.Tally;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the names and references of one scenario, and notes each for the check against typos. */
final class Names {
    /** The most objects that one count may stand for, and that one scenario may be given. */
    static final int MAX_OBJECTS = 10_000;

    private static final Pattern COUNTED = Pattern.compile("(\\d+) ?[xX×]? +(\\S.*)");
    private static final int MOST_COMMAS = 5;

    private final List<String> players;
    private final Predicate<String> isCard;
    private final List<NameUse> mentions = new ArrayList<>();

    Names(List<String> players, Predicate<String> isCard) {
        this.players = players;
        this.isCard = isCard;
    }

    List<String> players() {
        return players;
    }

    List<NameUse> mentions() {
        return List.copyOf(mentions);
    }

    String player(Node node) {
        return Values.word(node, "player", players);
    }

    static Name name(Node node) {
        return new Name(Values.text(node), node.line());
    }

    Name mention(Name name, NameUse.Kind kind) {
        mentions.add(new NameUse(name, kind));
        return name;
    }

    /** A reference to an object or a player. */
    Reference reference(Node node) {
        return reference(node, NameUse.Kind.REFERENCE);
    }

    /** A reference to an object. */
    Reference object(Node node) {
        return reference(node, NameUse.Kind.OBJECT);
    }

    Reference reference(Node node, NameUse.Kind kind) {
        if (!(node instanceof Mapping)) {
            return new Reference.Named(mention(name(node), kind));
        }
        if (Values.hasKey(node, "ability-of")) {
            Fields fields = new Fields(node, "a reference to an ability", List.of("ability-of"));
            return new Reference.AbilityOf(node.line(), object(fields.required("ability-of")));
        }
        return described(new Fields(node, "a reference", Keys.join(Keys.REFERENCE, List.of("ability-of"))), null);
    }

    Reference.Described described(Fields fields, @Nullable Zone defaultZone) {
        return new Reference.Described(
                fields.line(),
                fields.orNull("card", card -> mention(name(card), NameUse.Kind.OBJECT)),
                fields.orNull("of", this::player),
                fields.states("in") ? Terms.zone(fields.required("in")) : defaultZone,
                fields.orNull("nth", Values::ordinal));
    }

    /** The items of a list, with {@code 3 Forest} read as three of Forest. */
    <T> List<T> list(Node node, Function<Node, T> reader) {
        List<T> values = new ArrayList<>();
        for (Node item : items(node)) {
            if (item instanceof Scalar) {
                Tally tally = counted(item);
                Node one = new Scalar(item.file(), item.line(), tally.name().text(), false);
                values.addAll(Collections.nCopies(tally.count(), reader.apply(one)));
            } else {
                values.add(reader.apply(item));
            }
            if (values.size() > MAX_OBJECTS) {
                throw tooMany(item);
            }
        }
        return List.copyOf(values);
    }

    /** A name with the count in front of it, which is 1 if there is none. */
    Tally counted(Node node) {
        String text = Values.text(node);
        Matcher matcher = COUNTED.matcher(text);
        if (!matcher.matches() || isCard.test(text)) {
            return new Tally(new Name(text, node.line()), 1);
        }
        Node count = new Scalar(node.file(), node.line(), matcher.group(1), true);
        return new Tally(new Name(matcher.group(2), node.line()), (int) Values.number(count, 0, MAX_OBJECTS));
    }

    static InputException tooMany(Node node) {
        return node.error("over the limit of " + MAX_OBJECTS + " objects", "Use fewer.");
    }

    /** The items of a list, with each card name whole again that YAML split at a comma or a colon. */
    List<Node> items(Node node) {
        List<Node> items = Values.items(node);
        int reach = node instanceof Sequence sequence && sequence.flow() ? MOST_COMMAS + 1 : 1;
        List<Node> whole = new ArrayList<>();
        int start = 0;
        while (start < items.size()) {
            Node item = items.get(start);
            int taken = 1;
            List<String> pieces = new ArrayList<>();
            for (Node next : items.subList(start, Math.min(items.size(), start + reach))) {
                Optional<String> piece = unquoted(next);
                if (piece.isEmpty()) {
                    break;
                }
                pieces.add(piece.get());
                boolean split =
                        pieces.size() > 1 ? !pieces.stream().allMatch(this::namesCard) : next instanceof Mapping;
                if (split && namesCard(String.join(", ", pieces))) {
                    item = new Scalar(item.file(), item.line(), String.join(", ", pieces), false);
                    taken = pieces.size();
                }
            }
            whole.add(item);
            start += taken;
        }
        return whole;
    }

    private boolean namesCard(String text) {
        Matcher counted = COUNTED.matcher(text);
        return isCard.test(text) || (counted.matches() && isCard.test(counted.group(2)));
    }

    private static Optional<String> unquoted(Node node) {
        if (node instanceof Mapping mapping && mapping.pairs().size() == 1) {
            Pair pair = mapping.pairs().get(0);
            return unquoted(pair.value()).map(value -> pair.key().text() + ": " + value);
        }
        return node instanceof Scalar scalar && scalar.plain() ? Optional.of(scalar.text()) : Optional.empty();
    }

    /** A map of objects' names to counts. */
    List<Tally> objectTallies(Node node) {
        List<Tally> tallies = tallies(node);
        tallies.forEach(tally -> mention(tally.name(), NameUse.Kind.OBJECT));
        return tallies;
    }

    /** A map of names to counts. A key with no count is the start of a name that YAML split at its comma. */
    static List<Tally> tallies(Node node) {
        List<Pair> pairs = Values.pairs(node, "names with counts");
        Map<String, Tally> tallies = new LinkedHashMap<>();
        StringBuilder start = new StringBuilder();
        for (int i = 0; i < pairs.size(); i++) {
            Pair pair = pairs.get(i);
            if (pair.value().isBlank() && node instanceof Mapping map && map.flow() && i + 1 < pairs.size()) {
                start.append(pair.key().text()).append(", ");
                continue;
            }
            Name name = new Name(start + Values.text(pair.key()), pair.key().line());
            start.setLength(0);
            if (tallies.put(name.text(), new Tally(name, Values.count(pair.value()))) != null) {
                throw pair.key().error("\"" + name + "\" appears twice", "Keep one of them.");
            }
        }
        return List.copyOf(tallies.values());
    }
}
