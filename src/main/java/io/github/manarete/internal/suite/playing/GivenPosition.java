package io.github.manarete.internal.suite.playing;

import static java.util.Objects.requireNonNull;

import io.github.manarete.fact.Basis;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.Card;
import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.Characteristics;
import io.github.manarete.fact.CommanderRecord;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.Fact;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.ManaType;
import io.github.manarete.fact.Position;
import io.github.manarete.fact.Position.Placement;
import io.github.manarete.fact.Turn;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.cards.catalogue.UnplayableCardException;
import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.files.Spelling;
import io.github.manarete.internal.game.turn.SetUp;
import io.github.manarete.internal.game.turn.StickerSheets;
import io.github.manarete.internal.suite.model.Given;
import io.github.manarete.internal.suite.model.GivenEntry;
import io.github.manarete.internal.suite.model.Name;
import io.github.manarete.internal.suite.model.Reference;
import io.github.manarete.internal.suite.model.Scenario;
import io.github.manarete.internal.suite.model.Tally;
import io.github.manarete.internal.suite.names.Fragments;
import io.github.manarete.internal.suite.names.GameWords;
import io.github.manarete.internal.suite.names.ReferenceFinder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns a scenario's {@code given} into a position to start from. */
final class GivenPosition {
    private final Scenario scenario;
    private final CardLookup pool;
    private final List<GivenEntry> entries = new ArrayList<>();
    private final List<GameObject> objects = new ArrayList<>();
    private final Map<String, CardDefinition> cards = new LinkedHashMap<>();
    private final ReferenceFinder referents;

    /**
     * Looks up the cards.
     *
     * @throws InputException for a card or token that does not exist
     * @throws UnsupportedCards for those that cannot be played
     */
    GivenPosition(Scenario scenario, CardLookup pool) {
        this.scenario = scenario;
        this.pool = pool;
        List<GivenEntry> given = new ArrayList<>(scenario.given().entries());
        lookUp(given);
        // Permanents are the oldest objects, so a name means one of them before a card elsewhere.
        given.sort(Comparator.comparing(entry -> entry.zone() != Zone.BATTLEFIELD));
        Map<String, List<Integer>> labels = new HashMap<>();
        for (GivenEntry entry : given) {
            if (entry.label() != null) {
                labels.put(
                        entry.label(),
                        IntStream.range(0, entry.count())
                                .mapToObj(i -> Position.cardId(entries.size() + i))
                                .toList());
            }
            entries.addAll(Collections.nCopies(entry.count(), entry));
        }
        referents = new ReferenceFinder(
                scenario.players(), labels, name -> pool.knows(name) || GameWords.isTokenName(name), pool::realName);
    }

    ReferenceFinder referents() {
        return referents;
    }

    List<CardDefinition> cards() {
        return List.copyOf(cards.values());
    }

    private void lookUp(List<GivenEntry> given) {
        Map<String, UnsupportedCards.Unread> unread = new LinkedHashMap<>();
        for (GivenEntry entry : given) {
            try {
                cards.computeIfAbsent(
                        key(entry),
                        key -> entry.kind() == GivenEntry.Kind.TOKEN ? token(entry.name()) : card(entry.name()));
            } catch (UnplayableCardException e) {
                unread.putIfAbsent(
                        e.card(),
                        new UnsupportedCards.Unread(
                                e.card(), entry.name().line(), String.join("; ", e.unread()) + e.advice()));
            }
        }
        if (!unread.isEmpty()) {
            throw new UnsupportedCards(unread.values());
        }
    }

    private static String key(GivenEntry entry) {
        return (entry.kind() == GivenEntry.Kind.TOKEN ? "token " : "card ")
                + entry.name().text();
    }

    private CardDefinition card(Name name) {
        return pool.find(name.text())
                .orElseThrow(() -> error(
                        name.line(),
                        "unknown card \"" + name + '"',
                        Spelling.hint(
                                name.text(), pool.names(), "Add card data with --cards, or define the card in DRL.")));
    }

    private CardDefinition token(Name description) {
        return pool.token(description.text())
                .orElseThrow(() -> error(
                        description.line(),
                        "cannot read the token \"" + description + '"',
                        "Write it like Treasure, or like 1/1 white Soldier creature with lifelink."));
    }

    Position position() {
        entries.forEach(entry -> objects.add(object(entry, Position.cardId(objects.size()))));
        Board laidOut = new LaidOut(objects);
        Scenario.Start start = scenario.start();
        return new Position(
                scenario.players().stream().map(this::seat).toList(),
                Turn.of(start.turn(), start.active() == null ? 0 : referents.player(start.active()), start.step()),
                scenario.seed(),
                IntStream.range(0, entries.size())
                        .mapToObj(i -> placement(entries.get(i), objects.get(i), laidOut))
                        .toList(),
                commanders(laidOut));
    }

    /** What the position leaves unsaid. Call it after {@link #position}. */
    SetUp.Extras extras() {
        return new SetUp.Extras(openingHands(), pairs());
    }

    /** A pair may be stated on either of its creatures, or on both. */
    private Map<Integer, Integer> pairs() {
        Map<Integer, Integer> pairs = new TreeMap<>();
        Board laidOut = new LaidOut(objects);
        for (int index = 0; index < entries.size(); index++) {
            Reference stated = entries.get(index).state().pairedWith();
            GameObject one = objects.get(index);
            if (stated != null) {
                int other = referents.candidates(stated, laidOut).stream()
                        .filter(each -> each.permanent() && each.controller() == one.controller())
                        .map(GameObject::id)
                        .filter(id -> id != one.id()
                                && pairs.getOrDefault(id, one.id()) == one.id()
                                && id.equals(pairs.getOrDefault(one.id(), id)))
                        .findFirst()
                        .orElseThrow(
                                () -> error(
                                        stated.line(),
                                        "there is no " + stated + " to be paired with",
                                        "A pair is two creatures that one player controls, and each has one partner (702.95)."));
                pairs.put(one.id(), other);
                pairs.put(other, one.id());
            }
        }
        return pairs;
    }

    private List<Integer> openingHands() {
        // An equal entry may stand in the library too.
        Set<GivenEntry> dealt = Collections.newSetFromMap(new IdentityHashMap<>());
        scenario.given().players().forEach(player -> dealt.addAll(player.openingHand()));
        return IntStream.range(0, entries.size())
                .filter(i -> dealt.contains(entries.get(i)))
                .mapToObj(Position::cardId)
                .toList();
    }

    private Position.Seat seat(String player) {
        Given.Holdings holdings = scenario.given().players().stream()
                .filter(each -> each.player().equals(player))
                .findFirst()
                .orElseThrow();
        return new Position.Seat(
                player, holdings.life(), holdings.pool(), counters(holdings.counters()), holdings.landsPlayed());
    }

    private static Map<String, Integer> counters(List<Tally> tallies) {
        Map<String, Integer> counters = new LinkedHashMap<>();
        tallies.stream()
                .filter(tally -> tally.count() > 0)
                .forEach(tally -> counters.put(Fragments.plain(tally.name().text()), tally.count()));
        return counters;
    }

    private GameObject object(GivenEntry entry, int id) {
        CardDefinition definition = requireNonNull(cards.get(key(entry)));
        Card.Kind kind = entry.kind() == GivenEntry.Kind.CARD ? Card.Kind.CARD : Card.Kind.TOKEN;
        if (StickerSheets.isSheet(definition) && entry.zone() != Zone.SIDEBOARD) {
            throw error(entry.name().line(), definition.name() + " is a sticker sheet", "List it under sideboard.");
        }
        int owner = referents.player(entry.owner());
        int controller = entry.zone() == Zone.BATTLEFIELD ? referents.player(entry.holder()) : owner;
        return GameObject.of(
                id,
                new Card(id, definition, owner, kind, entry.commander()),
                entry.zone(),
                Basis.of(controller, id).withFace(face(entry, definition)));
    }

    /** The face that is stated, or else for a permanent the one that it is called by, if that can be up. */
    private int face(GivenEntry entry, CardDefinition card) {
        Name stated = entry.face();
        if (stated == null) {
            boolean turns = entry.zone() == Zone.BATTLEFIELD
                    && (card.doubleFaced() || card.layout() == CardDefinition.Layout.FLIP);
            return turns ? Math.max(0, ReferenceFinder.face(card, entry.name().text())) : 0;
        }
        int face = ReferenceFinder.face(card, stated.text());
        if (face < 0) {
            List<String> faces =
                    card.faces().stream().map(Characteristics::name).toList();
            throw error(
                    stated.line(),
                    card.name() + " has no face called \"" + stated + '"',
                    Spelling.hint(stated.text(), faces, "Use one of: " + String.join(", ", faces) + "."));
        }
        return face;
    }

    private Placement placement(GivenEntry entry, GameObject object, Board laidOut) {
        GivenEntry.State state = entry.state();
        Position.Standing standing = new Position.Standing(
                state.tapped(),
                state.sick(),
                state.damage(),
                state.attachedTo() == null ? 0 : host(state.attachedTo(), object, laidOut),
                state.protector() == null ? 0 : referents.player(state.protector()));
        return new Placement(
                object.card().definition(),
                object.card().kind(),
                entry.commander(),
                object.owner(),
                object.controller(),
                entry.zone(),
                object.basis().face(),
                entry.faceDown(),
                state.counters() == null ? null : counters(state.counters()),
                standing);
    }

    private int host(Reference host, GameObject attachment, Board laidOut) {
        int player = host instanceof Reference.Named named
                ? referents.player(named.name().text())
                : 0;
        return player != 0
                ? player
                : referents.candidates(host, laidOut).stream()
                        .map(GameObject::id)
                        .filter(id -> id != attachment.id())
                        .findFirst()
                        .orElseThrow(() ->
                                error(host.line(), "there is no " + host + " to be attached to", "Give a player one."));
    }

    private List<CommanderRecord> commanders(Board laidOut) {
        Map<Integer, Map<Integer, Integer>> damage = new HashMap<>();
        for (Given.Holdings holdings : scenario.given().players()) {
            int player = referents.player(holdings.player());
            for (Tally dealt : holdings.commanderDamage()) {
                GameObject commander = referents.candidates(new Reference.Named(dealt.name()), laidOut).stream()
                        .filter(object -> object.card().commander())
                        .min(Comparator.comparing(object -> object.owner() == player))
                        .orElseThrow(() -> error(
                                dealt.name().line(),
                                dealt.name() + " is nobody's commander",
                                "Give it commander: true."));
                damage.computeIfAbsent(commander.id(), id -> new HashMap<>()).put(player, dealt.count());
            }
        }
        return IntStream.range(0, entries.size())
                .filter(i -> entries.get(i).commander())
                .mapToObj(i -> new CommanderRecord(
                        Position.cardId(i),
                        entries.get(i).timesCast(),
                        damage.getOrDefault(Position.cardId(i), Map.of())))
                .toList();
    }

    private InputException error(int line, String problem, String hint) {
        return new InputException(scenario.file(), line, problem, hint);
    }

    /** The cards before there is a game, as far as resolving a reference needs. */
    private record LaidOut(List<GameObject> objects) implements Board {
        @Override
        public <T extends Fact> List<T> all(Class<T> type) {
            return objects.stream().filter(type::isInstance).map(type::cast).toList();
        }

        @Override
        public <T extends Fact> @Nullable T find(Class<T> type, int id) {
            return all(type).stream()
                    .filter(fact -> fact.id() == id)
                    .findFirst()
                    .orElse(null);
        }

        @Override
        public List<ManaType> couldProduce(int permanent) {
            return List.of();
        }

        @Override
        public Iterable<Event> thisTurn() {
            return List.of();
        }
    }
}
