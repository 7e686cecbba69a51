package io.github.manarete.internal.host.simulation;

import io.github.manarete.fact.Action;
import io.github.manarete.fact.Answer;
import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Mana;
import io.github.manarete.fact.Position;
import io.github.manarete.fact.Step;
import io.github.manarete.fact.Turn;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.cards.data.CardData;
import io.github.manarete.internal.cards.data.CardFile;
import io.github.manarete.internal.cards.text.Reading;
import io.github.manarete.internal.drools.rulebase.RuleBase;
import io.github.manarete.internal.game.choices.Choices;
import io.github.manarete.internal.game.engine.GameControls;
import io.github.manarete.internal.game.engine.Observer;
import io.github.manarete.internal.host.rulebook.GameSession;
import io.github.manarete.internal.host.rulebook.Rulebook;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Plays each playable card of a data file, and uses its activated abilities, in short random games with the invariants
 * on. Its arguments are the file, and N and I to take only every Nth card from the Ith.
 */
final class EveryCard {
    private static final int CARDS_A_GAME = 8;
    private static final int TURNS = 3;
    private static final int MOST_DECISIONS = 500;
    private static final int TRIES = 8;

    /** From this round on, a card has a game to itself: a longer one, with more mana and stranger bystanders. */
    private static final int ALONE_FROM = 2;

    private static final int TURNS_ALONE = 14;
    private static final List<String> ODDITIES = List.of(
            "Wall of Wood",
            "Watchwolf",
            "Wind Drake",
            "Vampire Nighthawk",
            "Vampire Nighthawk",
            "Snow-Covered Island",
            "Snow-Covered Forest",
            "Tundra",
            "Jace Beleren",
            "Shu Cavalry",
            "Nyx-Fleece Ram",
            "Llanowar Elves",
            "Coral Merfolk",
            "Savannah Lions",
            "Goldmeadow Harrier",
            "Air Elemental",
            "Rumbling Baloth");
    private static final long ROUND = 100_000;
    private static final List<String> LANDS = List.of("Plains", "Island", "Swamp", "Mountain", "Forest");
    private static final List<String> BYSTANDERS = List.of(
            "Grizzly Bears",
            "Isamaru, Hound of Konda",
            "Ornithopter",
            "Craw Wurm",
            "Raging Goblin",
            "Bonesplitter",
            "Exploration");
    private static final List<String> SPELLS = List.of("Shock", "Lava Spike", "Gray Ogre", "Lotus Petal", "Forest");

    private final Rulebook rules;
    private final Set<String> played = ConcurrentHashMap.newKeySet();
    private final Set<String> activated = ConcurrentHashMap.newKeySet();
    private final Map<String, String> errors = new ConcurrentHashMap<>();

    EveryCard(Rulebook rules) {
        this.rules = rules;
    }

    public static void main(String[] arguments) {
        Rulebook rules = new Rulebook(
                RuleBase.builtIn(), CardFile.read(Path.of(arguments[0])).cards());
        List<CardDefinition> all = playable(
                rules,
                arguments.length > 1 ? Integer.parseInt(arguments[1]) : 1,
                arguments.length > 2 ? Integer.parseInt(arguments[2]) : 0);
        EveryCard run = new EveryCard(rules);
        List<String> unplayed = run.play(all);
        run.errors().forEach(System.out::println);
        System.out.printf(
                "%d cards, %d never played, %d abilities activated, %d errors%nNever played: %s%n",
                all.size(), unplayed.size(), run.activated.size(), run.errors.size(), String.join("; ", unplayed));
        System.exit(run.errors.isEmpty() ? 0 : 1);
    }

    static List<CardDefinition> playable(Rulebook rules, int every, int from) {
        List<CardData> data = rules.catalogue().data().all().toList();
        return IntStream.range(0, data.size())
                .filter(place -> place % every == from)
                .parallel()
                .mapToObj(place -> rules.catalogue().compiler().read(data.get(place)))
                .filter(Reading::playable)
                .map(Reading::card)
                .toList();
    }

    List<String> errors() {
        return errors.entrySet().stream()
                .map(entry -> entry.getKey() + ": " + entry.getValue())
                .sorted()
                .toList();
    }

    /** Those that are not played at first get more games, with other company. It returns those that never were. */
    List<String> play(List<CardDefinition> cards) {
        List<CardDefinition> left = new ArrayList<>(cards);
        for (int round = 0; round < TRIES; round++) {
            Collections.shuffle(left, new Random(round));
            List<CardDefinition> now = List.copyOf(left);
            int seed = round;
            int each = round < ALONE_FROM ? CARDS_A_GAME : 1;
            IntStream.range(0, (now.size() + each - 1) / each)
                    .parallel()
                    .forEach(game -> play(
                            now.subList(game * each, Math.min(now.size(), (game + 1) * each)), seed * ROUND + game));
            left.removeIf(card -> played.contains(card.name()));
        }
        return left.stream().map(CardDefinition::name).sorted().toList();
    }

    private void play(List<CardDefinition> cards, long seed) {
        Set<String> tried = new HashSet<>();
        List<String> lately = new ArrayList<>();
        try (GameSession game = rules.start(position(cards, seed), Observer.NONE, false)) {
            GameControls controls = game.controls();
            Invariants invariants = new Invariants(controls);
            RandomPlayer player = new RandomPlayer(seed);
            for (int decision = 0;
                    game.question() != null
                            && controls.turn().number()
                                    <= (alone(seed)
                                                    && !played.contains(
                                                            cards.get(0).name())
                                            ? TURNS_ALONE
                                            : TURNS)
                            && decision < MOST_DECISIONS;
                    decision++) {
                Answer answer =
                        untried(controls, cards, tried, lately, seed >= ROUND).orElseGet(() -> player.answer(controls));
                game.answer(answer);
                // The random player, or a suspended card's own ability, may cast it too.
                controls.in(Zone.STACK).stream()
                        .map(spell -> spell.card().definition())
                        .filter(cards::contains)
                        .forEach(card -> played.add(card.name()));
                List<String> violations = invariants.violations(controls);
                if (!violations.isEmpty()) {
                    throw new IllegalStateException(String.join("; ", violations));
                }
            }
        } catch (RuntimeException | StackOverflowError e) {
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            errors.put(
                    "seed " + seed + " after " + lately.subList(Math.max(0, lately.size() - 3), lately.size()),
                    e + " at "
                            + Stream.of(cause.getStackTrace())
                                    .filter(frame -> frame.getClassName().contains("manarete"))
                                    .limit(2)
                                    .toList());
        }
    }

    /** Something that has not been done yet with one of the cards. After the first round, none is cycled away. */
    private Optional<Answer> untried(
            GameControls controls,
            List<CardDefinition> cards,
            Set<String> tried,
            List<String> lately,
            boolean keeping) {
        Choices choices = new Choices(controls);
        for (Action action : choices.candidates(true)) {
            int id = action instanceof Action.Cast cast
                    ? cast.object()
                    : action instanceof Action.PlayLand play
                            ? play.object()
                            : action instanceof Action.Activate use
                                    ? use.object()
                                    : action instanceof Action.ActivateForMana use ? use.object() : 0;
            GameObject object = Objects.requireNonNullElse(controls.object(id), GameObject.NONE);
            String name = object.card().definition().name();
            boolean plays = action instanceof Action.Cast || action instanceof Action.PlayLand;
            String key =
                    name + (plays ? " from " + object.zone() : action.toString().replaceFirst("object=\\d+", ""));
            boolean kept = keeping
                    && !plays
                    && object.zone() == Zone.HAND
                    && !object.characteristics().manaCost().symbols().isEmpty();
            if (cards.contains(object.card().definition()) && !tried.contains(key) && !kept && choices.legal(action)) {
                tried.add(key);
                lately.add(name);

                (plays ? played : activated).add(plays ? name : key);
                return Optional.of(action);
            }
        }
        return Optional.empty();
    }

    private Position position(List<CardDefinition> cards, long seed) {
        List<Position.Placement> placements = new ArrayList<>();
        cards.forEach(card -> placements.add(Position.Placement.of(card, 1, Zone.HAND)));
        for (int player = 1; player <= 2; player++) {
            place(
                    placements,
                    player,
                    Zone.BATTLEFIELD,
                    player == 1
                            ? Collections.nCopies(3, LANDS).stream()
                                    .flatMap(List::stream)
                                    .toList()
                            : List.of("Mountain", "Mountain", "Mountain"));
            place(placements, player, Zone.BATTLEFIELD, player == 1 ? List.of("Wastes", "Wastes") : List.of());
            place(placements, player, Zone.BATTLEFIELD, BYSTANDERS);
            place(placements, player, Zone.HAND, player == 1 ? List.of("Forest", "Gray Ogre") : SPELLS);
            place(placements, player, Zone.GRAVEYARD, SPELLS);
            if (alone(seed)) {
                place(placements, player, Zone.BATTLEFIELD, ODDITIES);
                place(placements, player, Zone.GRAVEYARD, ODDITIES);
                place(
                        placements,
                        player,
                        Zone.HAND,
                        player == 1 ? List.of() : List.of("Watchwolf", "Opt", "Dark Ritual", "Pacifism"));
                place(
                        placements,
                        player,
                        Zone.BATTLEFIELD,
                        Collections.nCopies(player == 1 ? 6 : 1, LANDS).stream()
                                .flatMap(List::stream)
                                .toList());
            }
            place(
                    placements,
                    player,
                    Zone.LIBRARY,
                    Collections.nCopies(
                                    3,
                                    Stream.concat(SPELLS.stream(), LANDS.stream())
                                            .toList())
                            .stream()
                            .flatMap(List::stream)
                            .toList());
        }
        List<Position.Seat> seats = Stream.of("alice", "bob")
                .map(name -> new Position.Seat(name, 100, Mana.NONE, Map.of(), 0))
                .toList();
        return new Position(seats, Turn.of(1, 1, Step.MAIN1), seed, placements, List.of());
    }

    private void place(List<Position.Placement> placements, int player, Zone zone, List<String> names) {
        names.forEach(name -> placements.add(
                Position.Placement.of(rules.catalogue().find(name).orElseThrow(), player, zone)));
    }

    private static boolean alone(long seed) {
        return seed >= ALONE_FROM * ROUND;
    }
}
