package io.github.manarete.internal.host.saving;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.manarete.fact.Fact;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.GameOver;
import io.github.manarete.fact.Library;
import io.github.manarete.fact.Sideboard;
import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.game.engine.GameControls;
import io.github.manarete.internal.game.engine.Progress;
import io.github.manarete.internal.game.engine.Snapshot;
import io.github.manarete.internal.host.rulebook.GameSession;
import io.github.manarete.internal.host.rulebook.Rulebook;
import io.github.manarete.internal.model.records.SavedAs;
import io.github.manarete.internal.model.state.State;
import io.github.manarete.internal.model.state.States;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** Writes and reads the games of one rulebook. Safe to share between threads. */
public final class SavedGames {
    private static final int MOST_NAMED = 10;

    private final Rulebook rulebook;
    private final Envelope envelope;
    private final SavedHouseRules houseRules;

    /** All that is saved. The pending question is not: the first task asks it again. */
    @SavedAs("saving.SavedGames.Saved")
    record Saved(List<Fact> facts, Progress progress) {}

    public SavedGames(Rulebook rulebook) {
        this(rulebook, Migration.ALL);
    }

    SavedGames(Rulebook rulebook, List<Migration> migrations) {
        this.rulebook = rulebook;
        this.envelope = new Envelope(migrations);
        this.houseRules = new SavedHouseRules(rulebook.rules().houseRules());
    }

    /** @throws InputException if the game is too large, or holds a value of a user's own class */
    public String write(Snapshot snapshot) {
        State state = snapshot.state();
        KnownCards cards = new KnownCards(rulebook.catalogue());
        Stream.concat(
                        state.all(GameObject.class).stream(),
                        state.all(Library.class).stream().flatMap(library -> library.cards().stream()))
                .flatMap(object -> Stream.concat(Stream.of(object.card()), object.card().components().stream()))
                .forEach(card -> cards.meet(card.definition()));
        state.all(Sideboard.class).forEach(sideboard -> sideboard
                .cards()
                .forEach(object -> cards.meet(object.card().definition())));

        try {
            Encoder encoder = new Encoder(cards);
            JsonNode game = encoder.encode(new Saved(States.facts(state), snapshot.progress()), Saved.class);
            ObjectNode content = JsonNodeFactory.instance.objectNode();
            ArrayNode names = content.putArray("cards");
            cards.names().forEach(names::add);
            houseRules.write(content);
            content.set("game", game);
            content.set("shared", encoder.shared());
            return envelope.wrap(content);
        } catch (IllegalArgumentException e) {
            throw new InputException(
                    "",
                    0,
                    0,
                    "this game cannot be saved: " + e.getMessage(),
                    "Make effects only with the factories of the package effect, and save at another moment.",
                    e);
        }
    }

    /**
     * The game, at the question at which it was saved.
     *
     * @param file what errors call the text
     * @throws InputException if it is damaged, is of a later version, or needs a card or house rule that is lacking
     */
    public GameSession read(String file, String text) {
        Saved game = decode(file, envelope.open(file, text));
        GameSession session = rulebook.resume(new Snapshot(States.of(game.facts()), game.progress(), null, null));
        try {
            GameControls controls = session.controls();
            controls.run();
            if (controls.all(GameOver.class).isEmpty()
                    && (controls.players().isEmpty() || controls.question() == null)) {
                throw new IllegalStateException("it is neither over nor waiting for a player");
            }
            return session;
        } catch (RuntimeException e) {
            session.close();
            throw damaged(file, "it cannot go on", e);
        }
    }

    private Saved decode(String file, JsonNode content) {
        houseRules.check(file, content);
        KnownCards cards = new KnownCards(rulebook.catalogue());
        List<String> missing = StreamSupport.stream(content.path("cards").spliterator(), false)
                .map(JsonNode::asText)
                .filter(name -> cards.find(name).isEmpty())
                .limit(MOST_NAMED + 1)
                .toList();
        if (!missing.isEmpty()) {
            String named = String.join("; ", missing.subList(0, Math.min(MOST_NAMED, missing.size())));
            throw lacking(file, missing.size() > MOST_NAMED ? named + " and more" : named, null);
        }
        try {
            Decoder decoder = new Decoder(cards);
            content.path("shared").forEach(decoder::share);
            return decoder.root(content.path("game"), Saved.class);
        } catch (NoSuchElementException e) {
            throw lacking(file, String.valueOf(e.getMessage()), e);
        } catch (IllegalArgumentException e) {
            throw damaged(file, String.valueOf(e.getMessage()), e);
        }
    }

    private static InputException lacking(String file, String what, @Nullable Exception cause) {
        return new InputException(
                file,
                0,
                0,
                "this game needs cards that the engine cannot play: " + what,
                "Build the engine with the rules and card data that the game was saved with.",
                cause);
    }

    private static InputException damaged(String file, String why, Exception cause) {
        return new InputException(file, 0, 0, "this saved game is damaged: " + why, Envelope.RESTORE, cause);
    }
}
