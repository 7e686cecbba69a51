package io.github.manarete.internal.turn;

import io.github.manarete.fact.Ability;
import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Step;
import io.github.manarete.fact.Turn;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.event.BeginTurn;
import io.github.manarete.fact.event.Draw;
import io.github.manarete.fact.event.Entry;
import io.github.manarete.fact.event.Shuffle;
import io.github.manarete.fact.event.ZoneChange;
import io.github.manarete.internal.engine.Asker;
import io.github.manarete.internal.engine.Batch;
import io.github.manarete.internal.engine.Chance;
import io.github.manarete.internal.engine.Driver;
import io.github.manarete.internal.engine.LastingEffects;
import io.github.manarete.internal.engine.Resolving;
import io.github.manarete.internal.engine.SettingUp;
import io.github.manarete.internal.engine.Task;
import io.github.manarete.internal.language.BehaviorNode;
import io.github.manarete.internal.language.Printer;
import io.github.manarete.internal.names.SavedAs;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * The start of a game, up to its first turn (103).
 *
 * @param startingPlayer 0 if that has yet to be chosen
 */
@SavedAs("turn.Opening")
public record Opening(int startingPlayer) implements Task {
    /** Opening hands are about to be drawn. Rules of the {@code turn} group find the {@link Terms}, which add up. */
    public record Deal(int players) {}

    /** How many cards a hand has, and how many mulligans do not count. */
    @SavedAs("turn.Opening.Terms")
    public record Terms(int handSize, int freeMulligans) {}

    /** All mulligans are over. Rules of the {@code turn} group find the abilities that this player may use (103.6). */
    public record Kept(int player) {}

    /** What a player does with a card in their opening hand. */
    @SavedAs("turn.Opening.InOpeningHand")
    public record InOpeningHand(Effect effect) implements BehaviorNode {
        @Override
        public String describe(Printer printer) {
            return printer.branch("if it is in your opening hand once mulligans are over", effect);
        }
    }

    @SavedAs("turn.Opening.ChooseStartingPlayer")
    private record ChooseStartingPlayer(int chooser) implements Task {
        @Override
        public void run(Driver driver) {
            List<Player> chosen =
                    Asker.ofGame(driver, chooser).choose("who takes the first turn", driver.players(), 1, 1);
            driver.push(new Opening(chosen.get(0).id()));
        }
    }

    /** Those who have not yet kept declare in turn order, and then all take their mulligans. */
    @SavedAs("turn.Opening.Declarations")
    private record Declarations(List<Integer> players, int mulligans, Terms terms) implements Task {
        @Override
        public void run(Driver driver) {
            int counted = mulligans - terms.freeMulligans();
            List<Integer> taking = new ArrayList<>();
            for (int player : players) {
                if (counted < terms.handSize()
                        && !driver.player(player).lost()
                        && !Asker.ofGame(driver, player).may("keep this hand", true)) {
                    taking.add(player);
                }
            }
            if (!taking.isEmpty()) {
                List<Task> tasks = new ArrayList<>();
                taking.forEach(player -> tasks.addAll(deal(driver, player, terms)));
                taking.forEach(player -> tasks.add(new Bottom(player, Math.max(0, counted + 1))));
                tasks.add(new Declarations(taking, mulligans + 1, terms));
                driver.push(tasks);
            }
        }
    }

    @SavedAs("turn.Opening.Bottom")
    private record Bottom(int player, int count) implements Task {
        @Override
        public void run(Driver driver) {
            Asker asker = Asker.ofGame(driver, player);
            List<GameObject> cards = count == 0
                    ? List.of()
                    : asker.choose("cards to put on the bottom", driver.in(Zone.HAND, player), count, count);
            driver.push(toTheBottom(asker.order("order on the bottom", cards)));
        }
    }

    @SavedAs("turn.Opening.UseHand")
    private record UseHand(int player) implements Task {
        @Override
        public void run(Driver driver) {
            Kept kept = new Kept(player);
            driver.push(driver.consult(AgendaGroup.TURN, List.of(kept)).values(kept, Ability.class).stream()
                    .sorted(Comparator.comparingInt(Ability::source))
                    .map(ability -> Resolving.of(
                            LastingEffects.contextOf(driver, ability),
                            ability.behavior().effect()))
                    .toList());
        }
    }

    @SavedAs("turn.Opening.FirstTurn")
    private record FirstTurn() implements Task {
        @Override
        public void run(Driver driver) {
            driver.remove(new SettingUp());
            driver.put(driver.turn().withRemaining(List.of()));
            driver.push(Batch.of(new BeginTurn(driver.players().get(0).id())), new Steps.Next());
        }
    }

    @Override
    public void run(Driver driver) {
        if (startingPlayer == 0) {
            // A task of its own asks, so that who is asked no longer hangs on chance.
            List<Player> seated = driver.players();
            driver.push(new ChooseStartingPlayer(
                    seated.get(Chance.next(driver).nextInt(seated.size())).id()));
            return;
        }
        int first = startingPlayer;
        driver.put(Turn.of(0, first, Step.UNTAP));
        driver.put(new Turns.Rotation(first));
        List<Integer> players = driver.players().stream().map(Player::id).toList();
        Deal deal = new Deal(driver.all(Player.class).size());
        List<Terms> found = driver.consult(AgendaGroup.TURN, List.of(deal)).values(deal, Terms.class);
        Terms terms = new Terms(
                found.stream().mapToInt(Terms::handSize).sum(),
                found.stream().mapToInt(Terms::freeMulligans).sum());
        List<Task> tasks = new ArrayList<>();
        players.forEach(player -> tasks.addAll(deal(driver, player, terms)));
        tasks.add(new Declarations(players, 0, terms));
        players.forEach(player -> tasks.add(new UseHand(player)));
        tasks.add(new FirstTurn());
        driver.push(tasks);
    }

    private static List<Task> deal(Driver driver, int player, Terms terms) {
        List<Task> tasks = new ArrayList<>();
        tasks.add(toTheBottom(driver.in(Zone.HAND, player)));
        tasks.add(Batch.of(new Shuffle(player)));
        tasks.addAll(Collections.nCopies(terms.handSize(), Batch.of(new Draw(player))));
        return tasks;
    }

    private static Task toTheBottom(List<GameObject> cards) {
        return Batch.of(cards.stream()
                .map(card -> ZoneChange.of(card, Zone.LIBRARY, ZoneChange.Reason.GAME_RULE)
                        .with(Entry.under(card.owner()).withPosition(Entry.BOTTOM)))
                .toList());
    }
}
