package io.github.manarete.internal.turn;

import io.github.manarete.fact.AbilityId;
import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.Attachment;
import io.github.manarete.fact.Basis;
import io.github.manarete.fact.Card;
import io.github.manarete.fact.CommanderRecord;
import io.github.manarete.fact.Counters;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Library;
import io.github.manarete.fact.ManaPool;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Position;
import io.github.manarete.fact.Protector;
import io.github.manarete.fact.Status;
import io.github.manarete.fact.Step;
import io.github.manarete.fact.Turn;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.event.AddMana;
import io.github.manarete.fact.event.Entry;
import io.github.manarete.fact.event.ZoneChange;
import io.github.manarete.internal.change.Changes;
import io.github.manarete.internal.consult.RuleFailure;
import io.github.manarete.internal.cost.ProduceMana;
import io.github.manarete.internal.engine.Batch;
import io.github.manarete.internal.engine.Chance;
import io.github.manarete.internal.engine.Driver;
import io.github.manarete.internal.engine.Progress;
import io.github.manarete.internal.engine.SettingUp;
import io.github.manarete.internal.engine.Settings;
import io.github.manarete.internal.engine.Snapshot;
import io.github.manarete.internal.engine.Stage;
import io.github.manarete.internal.engine.Task;
import io.github.manarete.internal.names.SavedAs;
import io.github.manarete.internal.state.Chain;
import io.github.manarete.internal.state.State;
import java.util.ArrayList;
import java.util.Collections;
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

    @SavedAs("turn.SetUp.Attachments")
    private record Attachments(Position position) implements Task {
        @Override
        public void run(Driver driver) {
            forEachPlaced(driver, position, (placement, object) -> {
                int host = placement.standing().attachedTo();
                if (host != 0) {
                    driver.put(new Attachment(
                            object.id(),
                            Objects.requireNonNullElse(driver.successor(host), driver.entity(host))
                                    .id()));
                }
            });
        }
    }

    @SavedAs("turn.SetUp.Finish")
    private record Finish(Position position) implements Task {
        @Override
        public void run(Driver driver) {
            forEachPlaced(driver, position, (placement, object) -> stand(driver, placement, object));
            for (int seat = 0; seat < position.seats().size(); seat++) {
                Position.Seat given = position.seats().get(seat);
                // Last, so that nothing that happened as permanents entered has changed them.
                driver.put(Player.of(seat + 1, given.name(), given.life()).withLandsPlayed(given.landsPlayed()));
                putCounters(driver, seat + 1, given.counters());
            }
            Turn turn = position.turn();
            if (turn.number() == 0) {
                driver.push(new Opening(turn.active()));
                return;
            }
            Turns.forgetThePast(driver);
            driver.remove(new SettingUp());
            if (turn.step() == Step.UNTAP) {
                driver.put(turn.withRemaining(Stream.concat(Stream.of(Step.UNTAP), turn.remaining().stream())
                        .toList()));
                driver.push(new Steps.Next());
            } else {
                driver.push(Priority.of(turn.active()), new Steps.End(), new Steps.Next());
            }
        }
    }

    private SetUp() {}

    /** Puts the game's settings in place; every game needs them before its first task. */
    public static void configure(Driver driver, boolean askAlways) {
        NewGame game = new NewGame();
        List<StageOrder> orders =
                driver.consult(AgendaGroup.TURN, List.of(game)).values(game, StageOrder.class);
        if (orders.size() != 1) {
            throw new RuleFailure(
                    "exactly one rule must say in which order a batch meets the agenda groups, but " + orders.size()
                            + " do",
                    null);
        }
        driver.put(new Settings(askAlways, orders.get(0).stages(), true));
    }

    /** Lays out a position on an empty driver, and leaves it ready to run. */
    public static void start(Driver driver, Position position, boolean askAlways) {
        Progress progress = new Progress(
                Chain.empty(),
                List.of(),
                Chain.empty(),
                Position.cardId(position.placements().size()));
        driver.restore(new Snapshot(State.EMPTY, progress, null, null));
        configure(driver, askAlways);
        // Until the starting player is known, the first seat stands in.
        Turn turn = position.turn().active() == 0 ? Turn.of(0, 1, Step.UNTAP) : position.turn();
        List.of(turn, new Turns.Rotation(turn.active()), new Chance(position.seed()), new SettingUp())
                .forEach(driver::put);
        position.commanders().forEach(driver::put);
        List<Task> tasks = new ArrayList<>();
        List<GameObject> cards = new ArrayList<>();
        for (int index = 0; index < position.placements().size(); index++) {
            Position.Placement placement = position.placements().get(index);
            int id = Position.cardId(index);
            Card card = new Card(
                    id,
                    driver.glossary().resolve(placement.definition()),
                    placement.owner(),
                    placement.kind(),
                    placement.commander());
            if (placement.commander() && driver.find(CommanderRecord.class, id) == null) {
                driver.put(new CommanderRecord(id, 0, Map.of()));
            }
            if (placement.zone() == Zone.BATTLEFIELD) {
                tasks.add(Batch.of(entering(placement, GameObject.of(id, card, Zone.NOWHERE))));
            } else {
                cards.add(GameObject.of(
                        id, card, placement.zone(), Basis.of(card.owner(), id).withFaceDown(placement.faceDown())));
            }
        }
        driver.putAll(
                GameObject.class,
                cards.stream().filter(card -> card.zone() != Zone.LIBRARY).toList());
        for (int seat = 0; seat < position.seats().size(); seat++) {
            seat(driver, seat + 1, position.seats().get(seat), cards);
        }
        if (turn.number() == 0 && !askAlways) {
            SplittableRandom seeds = new SplittableRandom(position.seed()).split();
            driver.all(Library.class).forEach(library -> driver.put(withIdsShuffled(library, seeds.nextLong())));
        }
        driver.push(new Attachments(position), new Finish(position));
        driver.push(tasks);
    }

    /** Ids in the order of a deck's list would say which card is which, even in a fork that deals them afresh. */
    private static Library withIdsShuffled(Library library, long seed) {
        List<Integer> ids =
                new ArrayList<>(library.cards().stream().map(GameObject::id).toList());
        Collections.shuffle(ids, new Random(seed));
        Iterator<Integer> next = ids.iterator();
        return new Library(
                library.id(),
                library.cards().stream()
                        .map(card -> GameObject.of(next.next(), card.card(), Zone.LIBRARY))
                        .toList());
    }

    private static void seat(Driver driver, int id, Position.Seat seat, List<GameObject> cards) {
        driver.put(Player.of(id, seat.name(), seat.life()));
        driver.put(new Library(
                id,
                cards.stream()
                        .filter(card -> card.zone() == Zone.LIBRARY && card.owner() == id)
                        .toList()));
        if (seat.pool().total() > 0) {
            driver.put(new ManaPool(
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

    private static void stand(Driver driver, Position.Placement placement, GameObject object) {
        Position.Standing standing = placement.standing();
        if (object.permanent()) {
            driver.put(new Status(object.id(), standing.tapped(), standing.sick(), standing.damage(), false));
        }
        if (standing.protector() != 0) {
            driver.put(new Protector(object.id(), standing.protector()));
        }
        Map<String, Integer> counters = placement.counters();
        if (counters != null) {
            putCounters(driver, object.id(), counters);
        }
    }

    private static void putCounters(Driver driver, int id, Map<String, Integer> given) {
        Counters counters = Counters.none(id);
        for (Map.Entry<String, Integer> pile : new TreeMap<>(given).entrySet()) {
            counters = pile.getValue() > 0 ? counters.plus(pile.getKey(), pile.getValue(), id) : counters;
        }
        Changes.putCounters(driver, counters);
    }

    private static void forEachPlaced(
            Driver driver, Position position, BiConsumer<Position.Placement, GameObject> action) {
        for (GameObject object : driver.all(GameObject.class)) {
            int index = object.card().id() - Position.cardId(0);
            if (index < position.placements().size()) {
                action.accept(position.placements().get(index), object);
            }
        }
    }
}
