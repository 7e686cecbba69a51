package io.github.manarete.internal.suite.reading;

import io.github.manarete.fact.Mana;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.files.Spelling;
import io.github.manarete.internal.files.yaml.Fields;
import io.github.manarete.internal.files.yaml.Node;
import io.github.manarete.internal.files.yaml.Values;
import io.github.manarete.internal.suite.model.Given;
import io.github.manarete.internal.suite.model.GivenEntry;
import io.github.manarete.internal.suite.model.Name;
import io.github.manarete.internal.suite.model.Tally;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reads a scenario's {@code given}. */
final class GivenReader {
    private static final int STARTING_LIFE = 20;
    private static final int LIBRARY_SIZE = 40;
    private static final int HAND_SIZE = 7;
    private static final List<String> OF_PERMANENTS = Keys.of("tapped damage attached-to sick protector paired-with");

    private final Names names;
    private final AnswerReader answers;
    private final boolean deals;
    private final Set<String> labels = new HashSet<>();
    private int objects;

    /** {@code deals} tells whether the game begins by drawing opening hands. */
    GivenReader(Names names, AnswerReader answers, boolean deals) {
        this.deals = deals;
        this.names = names;
        this.answers = answers;
    }

    Given read(Node node) {
        Fields given = new Fields(node, "\"given\"", Keys.join(names.players(), List.of("answers")));
        Node blank = new Node.Scalar(node.file(), node.line(), "", true);
        List<Given.Holdings> players = Keys.join(List.copyOf(given.keys()), names.players()).stream()
                .filter(names.players()::contains)
                .map(player -> holdings(player, given.get(player).orElse(blank)))
                .toList();
        return new Given(node.line(), players, answers.in(given));
    }

    private Given.Holdings holdings(String player, Node node) {
        Fields fields = new Fields(node, "what " + player + " is given", Keys.HOLDINGS);
        List<GivenEntry> entries = new ArrayList<>();
        for (String key : fields.keys()) {
            if (Keys.PLAYER_ZONES.contains(key)) {
                names.items(fields.required(key)).forEach(item -> entries.add(entry(item, Terms.zone(key), player)));
            }
        }
        if (!fields.has("library")) {
            entries.add(GivenEntry.plain(Zone.LIBRARY, new Name(GivenEntry.FILLER, node.line()), LIBRARY_SIZE, player));
        }
        return new Given.Holdings(
                player,
                fields.or("life", Values::integer, STARTING_LIFE),
                fields.or("pool", Terms::mana, Mana.NONE),
                fields.or("counters", Names::tallies, List.of()),
                fields.or("lands-played", Values::count, 0),
                fields.or("commander-damage", names::objectTallies, List.of()),
                List.copyOf(entries),
                fields.or("opening-hand", hand -> openingHand(hand, player), List.of()));
    }

    private List<GivenEntry> openingHand(Node node, String player) {
        if (!deals) {
            throw node.error("opening hands are drawn only in turn 0", "Add start: {turn: 0}, or write \"hand\".");
        }
        List<GivenEntry> hand = names.items(node).stream()
                .map(item -> entry(item, Zone.LIBRARY, player))
                .toList();
        if (hand.stream().mapToInt(GivenEntry::count).sum() > HAND_SIZE) {
            throw node.error(
                    "an opening hand has " + HAND_SIZE + " cards (103.5)", "Put the others under \"library\".");
        }
        return hand;
    }

    private GivenEntry entry(Node node, Zone zone, String player) {
        GivenEntry entry;
        if (node instanceof Node.Mapping) {
            entry = detailed(node, zone, player);
        } else {
            Tally cards = names.counted(node);
            entry = GivenEntry.plain(zone, cards.name(), cards.count(), player);
        }
        objects += entry.count();
        if (objects > Names.MAX_OBJECTS) {
            throw Names.tooMany(node);
        }
        return entry;
    }

    private GivenEntry detailed(Node node, Zone zone, String player) {
        Fields fields = new Fields(node, "an entry of a zone", Keys.ENTRY);
        GivenEntry.Kind kind = fields.or("token", GivenReader::kind, GivenEntry.Kind.CARD);
        if (kind == GivenEntry.Kind.TOKEN && fields.states("card")) {
            throw node.error("this entry has both a card and a token", "For a copy of the card, write token: true.");
        }
        for (String key : OF_PERMANENTS) {
            boolean stated = fields.or(key, value -> Values.flagIfAny(value).orElse(true), false);
            if (stated && zone != Zone.BATTLEFIELD) {
                throw fields.required(key).error("\"" + key + "\" is only for permanents", "Take it out.");
            }
        }
        GivenEntry.State state = new GivenEntry.State(
                fields.or("tapped", Values::flag, false),
                fields.or("damage", Values::count, 0),
                fields.listOrNull("counters", Names::tallies),
                fields.orNull("attached-to", names::reference),
                fields.or("sick", Values::flag, false),
                fields.orNull("protector", names::player),
                fields.orNull("paired-with", names::object));
        return new GivenEntry(
                zone,
                kind,
                Names.name(fields.required(kind == GivenEntry.Kind.TOKEN ? "token" : "card")),
                fields.or("count", count -> (int) Values.number(count, 0, Names.MAX_OBJECTS), 1),
                fields.orNull("as", this::label),
                player,
                fields.or("owner", names::player, player),
                fields.orNull("face", Names::name),
                fields.or("face-down", Values::flag, false),
                state,
                fields.or("commander", Values::flag, false),
                fields.or("times-cast", Values::count, 0));
    }

    private static GivenEntry.Kind kind(Node token) {
        return Values.flagIfAny(token)
                .map(copy -> copy ? GivenEntry.Kind.TOKEN_COPY : GivenEntry.Kind.CARD)
                .orElse(GivenEntry.Kind.TOKEN);
    }

    private String label(Node node) {
        String label = Values.text(node);
        String folded = Spelling.fold(label);
        if (names.players().stream().map(Spelling::fold).anyMatch(folded::equals) || !labels.add(folded)) {
            throw node.error("\"" + label + "\" already names something else", "Choose another label.");
        }
        return label;
    }
}
