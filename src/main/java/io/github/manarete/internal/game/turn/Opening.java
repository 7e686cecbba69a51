package io.github.manarete.internal.game.turn;

import io.github.manarete.fact.Ability;
import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.Context;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Library;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Sideboard;
import io.github.manarete.fact.Step;
import io.github.manarete.fact.Turn;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.attempt.OpeningHand;
import io.github.manarete.fact.event.BeginTurn;
import io.github.manarete.fact.event.Draw;
import io.github.manarete.fact.event.Entry;
import io.github.manarete.fact.event.Shuffle;
import io.github.manarete.fact.event.ZoneChange;
import io.github.manarete.internal.drools.consult.Findings;
import io.github.manarete.internal.game.engine.Asker;
import io.github.manarete.internal.game.engine.Batch;
import io.github.manarete.internal.game.engine.Chance;
import io.github.manarete.internal.game.engine.LastingEffects;
import io.github.manarete.internal.game.engine.Resolving;
import io.github.manarete.internal.game.engine.SetValue;
import io.github.manarete.internal.game.engine.SettingUp;
import io.github.manarete.internal.game.engine.Task;
import io.github.manarete.internal.game.engine.TaskContext;
import io.github.manarete.internal.model.language.BehaviorNode;
import io.github.manarete.internal.model.language.Printer;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * The start of a game, up to its first turn (103).
 *
 * @param startingPlayer 0 if that has yet to be chosen
 * @param firstDrawn the ids of cards that a scenario wants in the first hands
 */
@SavedAs("turn.Opening")
public record Opening(int startingPlayer, List<Integer> firstDrawn) implements Task {
    /** What a rule finds about an {@link OpeningHand}: so many more mulligans do not count. */
    public record FreeMulligans(int count) {}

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
    private record ChooseStartingPlayer(int chooser, List<Integer> firstDrawn) implements Task {
        @Override
        public void run(TaskContext game) {
            List<Player> chosen = Asker.ofGame(game, chooser).choose("who takes the first turn", game.players(), 1, 1);
            game.push(new Opening(chosen.get(0).id(), firstDrawn));
        }
    }

    /** This player could mulligan. Rules of the {@code turn} group find the abilities that they may use (103.5b). */
    public record Declaring(int player) {}

    /** What a player may do with a card in their hand whenever they could mulligan. */
    @SavedAs("turn.Opening.BeforeDeclaring")
    public record BeforeDeclaring(Effect effect) implements BehaviorNode {
        @Override
        public String describe(Printer printer) {
            return printer.branch("any time you could mulligan, you may", effect);
        }
    }

    /**
     * Those who have not yet kept declare in turn order, and then all take their mulligans.
     *
     * @param declared those who have already said that they will take one in this round
     */
    @SavedAs("turn.Opening.Declarations")
    private record Declarations(List<Integer> players, int mulligans, Terms terms, List<Integer> declared)
            implements Task {
        @Override
        public void run(TaskContext game) {
            int counted = mulligans - terms.freeMulligans();
            List<Integer> taking = new ArrayList<>(declared);
            for (int player : players) {
                if (counted >= terms.handSize() || game.player(player).lost()) {
                    continue;
                }
                Optional<Task> action = actionOf(game, player);
                if (action.isPresent()) {
                    List<Integer> rest = List.copyOf(players.subList(players.indexOf(player), players.size()));
                    game.push(action.get(), new Declarations(rest, mulligans, terms, taking));
                    return;
                }
                if (!Asker.ofGame(game, player).may("keep this hand", true)) {
                    taking.add(player);
                }
            }
            if (!taking.isEmpty()) {
                List<Task> tasks = new ArrayList<>();
                taking.forEach(player -> tasks.addAll(deal(game, player, terms, List.of())));
                taking.forEach(player -> tasks.add(new Bottom(player, Math.max(0, counted + 1))));
                tasks.add(new Declarations(taking, mulligans + 1, terms, List.of()));
                game.push(tasks);
            }
        }
    }

    /** Has a shuffle come out with these cards on top. */
    @SavedAs("turn.Opening.PutOnTop")
    private record PutOnTop(int player, List<Integer> cards) implements Task {
        @Override
        public void run(TaskContext game) {
            game.put(new Library(
                    player,
                    game.library(player).stream()
                            .sorted(Comparator.comparing(
                                    object -> !cards.contains(object.card().id())))
                            .toList()));
        }
    }

    @SavedAs("turn.Opening.Bottom")
    private record Bottom(int player, int count) implements Task {
        @Override
        public void run(TaskContext game) {
            Asker asker = Asker.ofGame(game, player);
            List<GameObject> cards = count == 0
                    ? List.of()
                    : asker.choose("cards to put on the bottom", game.in(Zone.HAND, player), count, count);
            game.push(toTheBottom(asker.order("order on the bottom", cards)));
        }
    }

    @SavedAs("turn.Opening.UseHand")
    private record UseHand(int player) implements Task {
        @Override
        public void run(TaskContext game) {
            Kept kept = new Kept(player);
            game.push(game.consult(AgendaGroup.TURN, List.of(kept)).values(kept, Ability.class).stream()
                    .sorted(Comparator.comparingInt(Ability::source))
                    .map(ability -> Resolving.of(
                            LastingEffects.contextOf(game, ability),
                            ability.behavior().effect()))
                    .toList());
        }
    }

    @SavedAs("turn.Opening.FirstTurn")
    private record FirstTurn() implements Task {
        @Override
        public void run(TaskContext game) {
            game.remove(new SettingUp());
            game.put(game.turn().withRemaining(List.of()));
            game.push(Batch.of(new BeginTurn(game.players().get(0).id())), new Steps.Next());
        }
    }

    @Override
    public void run(TaskContext game) {
        if (startingPlayer == 0) {
            // A task of its own asks, so that who is asked no longer hangs on chance.
            List<Player> seated = game.players();
            game.push(new ChooseStartingPlayer(
                    seated.get(Chance.next(game).nextInt(seated.size())).id(), firstDrawn));
            return;
        }
        int first = startingPlayer;
        game.put(Turn.of(0, first, Step.UNTAP));
        game.put(new Turns.Rotation(first));
        List<Integer> players = game.players().stream().map(Player::id).toList();
        OpeningHand deal = new OpeningHand(game.all(Player.class).size());
        Findings found = game.consult(AgendaGroup.TURN, List.of(deal));
        Terms terms = new Terms(
                SetValue.of(found, deal, "the size of an opening hand").orElse(0),
                found.values(deal, FreeMulligans.class).stream()
                        .mapToInt(FreeMulligans::count)
                        .sum());
        List<Task> tasks = new ArrayList<>();
        players.stream()
                .filter(player -> game.find(Sideboard.class, player) != null)
                .forEach(player -> tasks.add(new Companions.Choose(player)));
        tasks.addAll(StickerSheets.choices(game));
        players.forEach(player -> tasks.addAll(deal(game, player, terms, firstDrawn)));
        tasks.add(new Declarations(players, 0, terms, List.of()));
        players.forEach(player -> tasks.add(new UseHand(player)));
        tasks.add(new FirstTurn());
        game.push(tasks);
    }

    private static List<Task> deal(Board game, int player, Terms terms, List<Integer> firstDrawn) {
        List<Task> tasks = new ArrayList<>();
        tasks.add(toTheBottom(game.in(Zone.HAND, player)));
        tasks.add(Batch.of(new Shuffle(player)));
        if (!firstDrawn.isEmpty()) {
            tasks.add(new PutOnTop(player, firstDrawn));
        }
        tasks.addAll(Collections.nCopies(terms.handSize(), Batch.of(new Draw(player))));
        return tasks;
    }

    /** What a player chooses to do before they declare, if anything. */
    private static Optional<Task> actionOf(TaskContext game, int player) {
        Declaring declaring = new Declaring(player);
        List<Ability> abilities =
                game.consult(AgendaGroup.TURN, List.of(declaring)).values(declaring, Ability.class).stream()
                        .sorted(Comparator.comparingInt(Ability::source))
                        .toList();
        for (Ability ability : abilities) {
            Context context = LastingEffects.contextOf(game, ability);
            if (new Asker(game, player, context.source(), false).secretIf(true).may("do it", true)) {
                return Optional.of(Resolving.of(context, ability.behavior().effect()));
            }
        }
        return Optional.empty();
    }

    private static Task toTheBottom(List<GameObject> cards) {
        return Batch.of(cards.stream()
                .map(card -> ZoneChange.of(card, Zone.LIBRARY, ZoneChange.Reason.GAME_RULE)
                        .with(Entry.under(card.owner()).withPosition(Entry.BOTTOM)))
                .toList());
    }
}
