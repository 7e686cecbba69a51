package io.github.manarete.internal.game.turn;

import io.github.manarete.fact.AbilityId;
import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.Attachment;
import io.github.manarete.fact.Basis;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.Card;
import io.github.manarete.fact.CommanderRecord;
import io.github.manarete.fact.Counters;
import io.github.manarete.fact.Designations;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Library;
import io.github.manarete.fact.ManaPool;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Position;
import io.github.manarete.fact.Protector;
import io.github.manarete.fact.Sideboard;
import io.github.manarete.fact.Status;
import io.github.manarete.fact.Step;
import io.github.manarete.fact.Turn;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.event.AddMana;
import io.github.manarete.fact.event.Entry;
import io.github.manarete.fact.event.ZoneChange;
import io.github.manarete.internal.drools.consult.RuleFailure;
import io.github.manarete.internal.game.change.Changes;
import io.github.manarete.internal.game.cost.ProduceMana;
import io.github.manarete.internal.game.effects.DesignationNodes;
import io.github.manarete.internal.game.engine.Batch;
import io.github.manarete.internal.game.engine.BoardEditor;
import io.github.manarete.internal.game.engine.Chance;
import io.github.manarete.internal.game.engine.GameControls;
import io.github.manarete.internal.game.engine.Progress;
import io.github.manarete.internal.game.engine.SettingUp;
import io.github.manarete.internal.game.engine.Settings;
import io.github.manarete.internal.game.engine.Snapshot;
import io.github.manarete.internal.game.engine.Stage;
import io.github.manarete.internal.game.engine.StartingLifeTotal;
import io.github.manarete.internal.game.engine.Task;
import io.github.manarete.internal.game.engine.TaskContext;
import io.github.manarete.internal.model.records.SavedAs;
import io.github.manarete.internal.model.state.Chain;
import io.github.manarete.internal.model.state.State;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** Sets a game up from a position. Permanents enter through the real rules, but nothing triggers. */
public final class SetUp {
    /** A game is about to begin. Rules of the {@code turn} group find the order of the stages of a batch. */
    public record NewGame() {}

    /** The stages that a batch goes through, in order. */
    public record StageOrder(List<Stage> stages) {
        public static StageOrder of(Stage... stages) {
            return new StageOrder(List.of(stages));
        }
    }

    /**
     * What a scenario can give besides a position.
     *
     * @param firstDrawn the ids of cards that are to be in the first hands drawn
     * @param pairs for the id of each card that is paired, that of its partner (702.95)
     */
    public record Extras(List<Integer> firstDrawn, Map<Integer, Integer> pairs) {
        public static final Extras NONE = new Extras(List.of(), Map.of());
    }

    @SavedAs("turn.SetUp.Pairs")
    private record Pairs(Map<Integer, Integer> cards) implements Task {
        @Override
        public void run(TaskContext game) {
            cards.forEach((card, partner) -> {
                GameObject one = game.successor(card);
                GameObject other = game.successor(partner);
                if (one != null && other != null) {
                    game.put(Designations.of(game, one.id()).with(DesignationNodes.PAIRED, other.id()));
                }
            });
        }
    }

    @SavedAs("turn.SetUp.Attachments")
    private record Attachments(Position position) implements Task {
        @Override
        public void run(TaskContext game) {
            forEachPlaced(game, position, (placement, object) -> {
                int host = placement.standing().attachedTo();
                if (host != 0) {
                    game.put(new Attachment(
                            object.id(),
                            Objects.requireNonNullElse(game.successor(host), game.entity(host))
                                    .id()));
                }
            });
        }
    }

    @SavedAs("turn.SetUp.Finish")
    private record Finish(Position position, List<Integer> firstDrawn) implements Task {
        @Override
        public void run(TaskContext game) {
            forEachPlaced(game, position, (placement, object) -> stand(game, placement, object));
            for (int seat = 0; seat < position.seats().size(); seat++) {
                Position.Seat given = position.seats().get(seat);
                // Last, so that nothing that happened as permanents entered has changed them.
                game.put(Player.of(seat + 1, given.name(), given.life()).withLandsPlayed(given.landsPlayed()));
                putCounters(game, seat + 1, given.counters());
            }
            Turn turn = position.turn();
            StartingLifeTotal.settle(game, turn.number() == 0);
            if (turn.number() == 0) {
                game.push(new Opening(turn.active(), firstDrawn));
                return;
            }
            Turns.forgetThePast(game);
            game.remove(new SettingUp());
            if (turn.step() == Step.UNTAP) {
                game.put(turn.withRemaining(Stream.concat(Stream.of(Step.UNTAP), turn.remaining().stream())
                        .toList()));
                game.push(new Steps.Next());
            } else {
                game.push(Priority.of(turn.active()), new Steps.End(), new Steps.Next());
            }
            StickerSheets.choices(game).forEach(game::push);
        }
    }

    private SetUp() {}

    /** Puts the game's settings in place; every game needs them before its first task. */
    public static void configure(TaskContext game, boolean askAlways) {
        NewGame beginning = new NewGame();
        List<StageOrder> orders =
                game.consult(AgendaGroup.TURN, List.of(beginning)).values(beginning, StageOrder.class);
        if (orders.size() != 1) {
            throw new RuleFailure(
                    "exactly one rule must say in which order a batch meets the agenda groups, but " + orders.size()
                            + " do",
                    null);
        }
        game.put(new Settings(askAlways, orders.get(0).stages(), true));
    }

    /** Lays out a position in an empty game, and leaves it ready to run. */
    public static void start(GameControls game, Position position, Extras extras, boolean askAlways) {
        Progress progress = new Progress(
                Chain.empty(),
                List.of(),
                Chain.empty(),
                Position.cardId(position.placements().size()));
        game.restore(new Snapshot(State.EMPTY, progress, null, null));
        configure(game, askAlways);
        // Until the starting player is known, the first seat stands in.
        Turn turn = position.turn().active() == 0 ? Turn.of(0, 1, Step.UNTAP) : position.turn();
        List.of(turn, new Turns.Rotation(turn.active()), new Chance(position.seed()), new SettingUp())
                .forEach(game::put);
        position.commanders().forEach(game::put);
        List<Task> tasks = new ArrayList<>();
        List<GameObject> cards = new ArrayList<>();
        for (int index = 0; index < position.placements().size(); index++) {
            Position.Placement placement = position.placements().get(index);
            int id = Position.cardId(index);
            Card card = new Card(
                    id,
                    game.glossary().resolve(placement.definition()),
                    placement.owner(),
                    placement.kind(),
                    placement.commander());
            if (placement.commander() && game.find(CommanderRecord.class, id) == null) {
                game.put(new CommanderRecord(id, 0, Map.of()));
            }
            if (StickerSheets.isSheet(card.definition())) {
                if (placement.zone() != Zone.SIDEBOARD) {
                    throw new IllegalArgumentException(
                            card.definition().name() + " is a sticker sheet, which only a sideboard can have");
                }
                StickerSheets.bring(game, GameObject.of(id, card, Zone.SIDEBOARD));
            } else if (placement.zone() == Zone.BATTLEFIELD) {
                tasks.add(Batch.of(entering(placement, GameObject.of(id, card, Zone.NOWHERE))));
            } else {
                cards.add(GameObject.of(
                        id, card, placement.zone(), Basis.of(card.owner(), id).withFaceDown(placement.faceDown())));
            }
        }
        game.putAll(
                GameObject.class,
                cards.stream()
                        .filter(card -> card.zone() != Zone.LIBRARY && card.zone() != Zone.SIDEBOARD)
                        .toList());
        for (int seat = 0; seat < position.seats().size(); seat++) {
            seat(game, seat + 1, position.seats().get(seat), cards);
        }
        if (turn.number() == 0 && !askAlways) {
            SplittableRandom seeds = new SplittableRandom(position.seed()).split();
            game.all(Library.class)
                    .forEach(library ->
                            game.put(new Library(library.id(), withIdsShuffled(library.cards(), seeds.nextLong()))));
            game.all(Sideboard.class)
                    .forEach(sideboard ->
                            game.put(sideboard.with(withIdsShuffled(sideboard.cards(), seeds.nextLong()).stream()
                                    .sorted(Comparator.comparingInt(GameObject::id))
                                    .toList())));
        }
        game.push(new Attachments(position), new Pairs(extras.pairs()), new Finish(position, extras.firstDrawn()));
        game.push(tasks);
    }

    /** Ids in the order of a deck's list would say which card is which, even in a fork that deals them afresh. */
    private static List<GameObject> withIdsShuffled(List<GameObject> cards, long seed) {
        List<Integer> ids = new ArrayList<>(cards.stream().map(GameObject::id).toList());
        Collections.shuffle(ids, new Random(seed));
        Iterator<Integer> next = ids.iterator();
        return cards.stream()
                .map(card -> GameObject.of(next.next(), card.card(), card.zone()))
                .toList();
    }

    private static void seat(BoardEditor game, int id, Position.Seat seat, List<GameObject> cards) {
        game.put(Player.of(id, seat.name(), seat.life()));
        game.put(new Library(
                id,
                cards.stream()
                        .filter(card -> card.zone() == Zone.LIBRARY && card.owner() == id)
                        .toList()));
        List<GameObject> outside = cards.stream()
                .filter(card -> card.zone() == Zone.SIDEBOARD && card.owner() == id)
                .toList();
        if (!outside.isEmpty()) {
            game.put(new Sideboard(id, outside, 0));
        }
        if (seat.pool().total() > 0) {
            game.put(new ManaPool(
                    id,
                    ProduceMana.units(
                            new AddMana(id, seat.pool(), GameObject.NONE, AbilityId.NONE, false, seat.pool(), null))));
        }
    }

    private static ZoneChange entering(Position.Placement placement, GameObject card) {
        Entry entry = Entry.under(placement.controller());
        return ZoneChange.of(card, Zone.BATTLEFIELD, ZoneChange.Reason.GAME_RULE)
                .with(entry.with(entry.basis().withFace(placement.face()).withFaceDown(placement.faceDown())));
    }

    private static void stand(BoardEditor game, Position.Placement placement, GameObject object) {
        Position.Standing standing = placement.standing();
        if (object.permanent()) {
            game.put(new Status(object.id(), standing.tapped(), standing.sick(), standing.damage(), false));
        }
        if (standing.protector() != 0) {
            game.put(new Protector(object.id(), standing.protector()));
        }
        Map<String, Integer> counters = placement.counters();
        if (counters != null) {
            putCounters(game, object.id(), counters);
        }
    }

    private static void putCounters(BoardEditor game, int id, Map<String, Integer> given) {
        Counters counters = Counters.none(id);
        for (Map.Entry<String, Integer> pile : new TreeMap<>(given).entrySet()) {
            counters = pile.getValue() > 0 ? counters.plus(pile.getKey(), pile.getValue(), id) : counters;
        }
        Changes.putCounters(game, counters);
    }

    private static void forEachPlaced(
            Board game, Position position, BiConsumer<Position.Placement, GameObject> action) {
        for (GameObject object : game.all(GameObject.class)) {
            int index = object.card().id() - Position.cardId(0);
            if (index < position.placements().size()) {
                action.accept(position.placements().get(index), object);
            }
        }
    }
}
