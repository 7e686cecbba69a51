package io.github.manarete;

import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.Position;
import io.github.manarete.internal.cards.catalogue.TokenText;
import io.github.manarete.internal.cards.catalogue.UnplayableCardException;
import io.github.manarete.internal.cards.data.CardSource;
import io.github.manarete.internal.cards.decks.DeckList;
import io.github.manarete.internal.drools.rulebase.Libraries;
import io.github.manarete.internal.drools.rulebase.RuleBase;
import io.github.manarete.internal.drools.rulebase.RuleInfo;
import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.files.Spelling;
import io.github.manarete.internal.files.TextFiles;
import io.github.manarete.internal.game.engine.Observer;
import io.github.manarete.internal.host.kie.HostedGame;
import io.github.manarete.internal.host.rulebook.Rulebook;
import io.github.manarete.internal.host.saving.SavedGames;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.kie.api.runtime.KieSession;
import org.slf4j.LoggerFactory;

/**
 * Rules and cards, ready to play games with. Building one takes a second or two, so build it once. It is immutable, and
 * any number of threads may start games on it at once.
 *
 * <p>The same position, seed and answers give the same game, on any machine.
 */
public final class Engine {
    private final Rulebook rulebook;
    private final SavedGames savedGames;

    /** Gathers what an engine is built from. It belongs to one thread. */
    public static final class Builder {
        private final List<Path> rules = new ArrayList<>();
        private final List<Path> cards = new ArrayList<>();
        private boolean imported;

        private Builder() {}

        /** Adds a DRL file, or every one in and under a folder. DRL is code: add only what you trust. */
        public Builder rules(Path fileOrFolder) {
            rules.add(fileOrFolder);
            return this;
        }

        /**
         * Adds a file of card data from Scryfall or MTGJSON, or a custom set: YAML, CSV, Cockatrice's XML or a Magic
         * Set Editor set. Of two files that have one card, the later counts.
         */
        public Builder cards(Path file) {
            cards.add(file);
            return this;
        }

        /** Adds the cards that {@code manarete cards update} or {@code import} has stored, if any, below all files. */
        public Builder importedCards() {
            imported = true;
            return this;
        }

        /**
         * Compiles the rules and reads the cards.
         *
         * @throws BadInputException if a file cannot be used
         */
        public Engine build() {
            Libraries.requireJackson();
            return ManareteException.translating(() -> new Engine(new Rulebook(
                    RuleBase.builtIn().with(rules),
                    CardSource.gathered(cards, imported, LoggerFactory.getLogger(Engine.class)::warn))));
        }
    }

    private Engine(Rulebook rulebook) {
        this.rulebook = rulebook;
        rulebook.notices().forEach(LoggerFactory.getLogger(Engine.class)::warn);
        this.savedGames = new SavedGames(rulebook);
        rulebook.rules().kieBase();
    }

    /** A builder that has the built-in rules and the cards that they define. */
    public static Builder builder() {
        return new Builder();
    }

    /**
     * The card with this name or a face of this name, whatever the letter case, accents and apostrophes.
     *
     * @throws BadInputException if there is none, or the engine cannot play every word of it
     */
    public CardDefinition card(String name) {
        try {
            return rulebook.catalogue()
                    .find(name)
                    .orElseThrow(() -> new BadInputException(new InputException(
                            "",
                            "there is no card named \"" + name + "\"",
                            Spelling.hint(
                                    name,
                                    rulebook.catalogue().names(),
                                    "Build the engine with card data that has it."))));
        } catch (UnplayableCardException e) {
            throw new BadInputException(new InputException(
                    "", e.getMessage() + e.advice(), "Write that text as DRL, and build the engine with it."));
        }
    }

    /**
     * The token that is described so, such as {@code Treasure} or {@code 1/1 white Soldier creature}. The tokens and
     * subtypes that this engine's rules define count too. Empty if the words describe no token.
     */
    public Optional<CardDefinition> token(String description) {
        return TokenText.parse(description, rulebook.catalogue().compiler().glossary());
    }

    /** The names of all the cards and faces that the engine knows, playable or not. */
    public List<String> cardNames() {
        return List.copyOf(rulebook.catalogue().names());
    }

    /**
     * Reads a deck list as the usual programs and sites save it, or as people type it. What is passed over is logged.
     *
     * @throws BadInputException if it cannot be read; or naming every card that is unknown or cannot be played
     */
    public Position.Deck deck(String player, Path file) {
        return ManareteException.translating(() -> deck(player, DeckList.read(file, rulebook.catalogue())));
    }

    /**
     * The same, from the text of a list, such as {@code "20 Mountain\n40 Lightning Bolt"}.
     *
     * @throws BadInputException as for a file
     */
    public Position.Deck deck(String player, String list) {
        return ManareteException.translating(() -> deck(player, DeckList.parse("", list, rulebook.catalogue())));
    }

    private static Position.Deck deck(String player, DeckList list) {
        list.leftOut()
                .forEach(note -> LoggerFactory.getLogger(Engine.class).warn("In the deck of {}: {}", player, note));
        return list.deck(player);
    }

    /**
     * Starts a game from decks, which are shuffled. A random player chooses who goes first, and mulligans follow.
     *
     * @param decks two to six, in turn order; their players get the ids 1, 2, ...
     */
    public Game start(long seed, Position.Deck... decks) {
        return start(Position.fromDecks(List.of(decks), 0, seed));
    }

    /**
     * Starts a game from any position, and plays it to its first question.
     *
     * @throws GameFailureException if a rule fails on the way
     */
    public Game start(Position position) {
        return new Game(this, ManareteException.translating(() -> rulebook.start(position, Observer.NONE, false)));
    }

    /** A game of its own that goes on from a checkpoint, which may have been taken on another thread. */
    public Game resume(Checkpoint checkpoint) {
        return new Game(this, rulebook.resume(checkpoint.snapshotFor(this)));
    }

    /**
     * Opens a game that {@link Game#save} wrote, in this release or an earlier one, at the question where it stood.
     *
     * @throws BadInputException if the file is damaged, is from a later release, or has a card or a house rule that
     *     this engine lacks
     */
    public Game load(Path file) {
        return ManareteException.translating(
                () -> new Game(this, savedGames.read(file.toString(), TextFiles.read(file))));
    }

    /**
     * As {@link #load}, from what {@link Game#toJson} returned.
     *
     * @throws BadInputException as {@link #load} does
     */
    public Game fromJson(String json) {
        return ManareteException.translating(() -> new Game(this, savedGames.read("", json)));
    }

    /** The names of the house rules in force: the rules of the game, as opposed to those of cards, in its own DRL. */
    public List<String> houseRules() {
        return rulebook.rules().houseRules().all().stream().map(RuleInfo::name).toList();
    }

    /** A plain KIE session over this engine's rules and cards. The caller disposes of it. */
    public KieSession newKieSession() {
        return HostedGame.newSession(rulebook);
    }

    SavedGames savedGames() {
        return savedGames;
    }

    RuleBase rules() {
        return rulebook.rules();
    }
}
