package io.github.manarete.internal.server.protocol;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import io.github.manarete.BadInputException;
import io.github.manarete.Engine;
import io.github.manarete.Game;
import io.github.manarete.GameFailureException;
import io.github.manarete.RefusedAnswerException;
import io.github.manarete.internal.files.CardNames;
import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.files.Spelling;
import io.github.manarete.internal.host.json.Forms;
import io.github.manarete.internal.host.json.ObjectJson;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.slf4j.LoggerFactory;

/** The protocol's methods, and the games that one client has open. It belongs to one thread at a time. */
public final class Protocol implements AutoCloseable {
    public static final int MOST_GAMES = 1_000;

    private static final int MOST_NAMES = 1_000;
    private static final int USUAL_NAMES = 20;

    private final Engine engine;
    private final Setups setups;
    private final OpenRpc description = OpenRpc.load();
    private final Map<String, List<String>> parameters = description.parameters();
    private final Map<String, Function<Param, JsonNode>> methods = new HashMap<>();
    private final Map<Integer, Match> games = new TreeMap<>();
    private int lastGame;

    public Protocol(Engine engine) {
        this.engine = engine;
        this.setups = new Setups(engine);
        methods.put("rpc.discover", params -> description.document());
        methods.put("cards.get", params -> new ObjectJson()
                .of(engine.card(params.get("name").text())));
        methods.put("cards.search", this::search);
        methods.put("game.new", this::start);
        methods.put("game.load", this::load);
        methods.put("game.fork", params -> open(match(params)::fork));
        methods.put("game.forkFor", this::forkFor);
        methods.put("game.list", params -> Forms.array(games.keySet(), IntNode::valueOf));
        methods.put("game.close", this::close);
        methods.put("game.status", params -> status(id(params), match(params)));
        changing("game.answer", Protocol::answer);
        changing(
                "game.configure",
                (match, params) -> match.reseat(match.seating().with(params, match.players())));
        changing("game.restore", Protocol::restore);
        methods.put("game.undo", params -> moved(params, Match::undo));
        methods.put("game.redo", params -> moved(params, Match::redo));
        reading("game.checkpoint", (match, params) -> IntNode.valueOf(match.checkpoint()));
        reading("game.save", (match, params) -> TextNode.valueOf(match.game().toJson()));
        reading("game.digest", (match, params) -> TextNode.valueOf(match.game().digest()));
        reading("game.view", Accounts::view);
        reading("game.board", (match, params) -> Accounts.board(match));
        reading("game.events", Accounts::events);
        reading("game.explain", Accounts::explain);
        reading("game.legalAnswers", (match, params) -> Questions.legalAnswers(match.game(), params));
        reading("game.isLegal", (match, params) -> Questions.isLegal(match.game(), params));
        reading("game.picksAfter", (match, params) -> Questions.picksAfter(match.game(), params));
        reading("game.suggest", (match, params) -> Questions.suggest(match.game(), params));
    }

    /**
     * Calls a method. The result is only to be written out, since parts of it may be JSON that is already written.
     *
     * @param params an object, an array, or a missing node
     * @throws ProtocolException for whatever goes wrong
     */
    public JsonNode call(String name, JsonNode params) {
        Function<Param, JsonNode> method = methods.get(name);
        if (method == null) {
            throw new ProtocolException(
                    ProtocolException.Code.METHOD_NOT_FOUND,
                    "there is no method " + Param.shown(name) + ". "
                            + Spelling.hint(name, methods.keySet(), "rpc.discover lists them."));
        }
        try {
            return method.apply(Param.of(params, Objects.requireNonNull(parameters.get(name))));
        } catch (ProtocolException e) {
            throw e;
        } catch (RefusedAnswerException e) {
            throw new ProtocolException(ProtocolException.Code.REFUSED, e.getMessage(), e);
        } catch (BadInputException | InputException e) {
            throw new ProtocolException(ProtocolException.Code.INVALID_PARAMS, e.getMessage(), e);
        } catch (GameFailureException e) {
            throw new ProtocolException(ProtocolException.Code.GAME_FAILURE, e.getMessage(), e);
        } catch (RuntimeException | StackOverflowError e) {
            LoggerFactory.getLogger(Protocol.class).warn("{} failed", name, e);
            throw new ProtocolException(ProtocolException.Code.INTERNAL_ERROR, name + " failed: " + e, e);
        }
    }

    Set<String> methodNames() {
        return Set.copyOf(methods.keySet());
    }

    /** Closes all the games. */
    @Override
    public void close() {
        games.values().forEach(Match::close);
        games.clear();
    }

    private void reading(String name, BiFunction<Match, Param, JsonNode> method) {
        methods.put(name, params -> method.apply(match(params), params));
    }

    private void changing(String name, BiConsumer<Match, Param> method) {
        methods.put(name, params -> {
            Match match = match(params);
            method.accept(match, params);
            return status(id(params), match);
        });
    }

    private JsonNode start(Param params) {
        long seed = params.get("seed").or(0L, Param::whole);
        return open(() -> seated(engine.start(setups.read(params, seed)), Seating.of(seed), params));
    }

    private JsonNode load(Param params) {
        long seed = params.get("seed").or(0L, Param::whole);
        return open(() -> seated(engine.fromJson(params.get("saved").text()), Seating.of(seed), params));
    }

    private JsonNode forkFor(Param params) {
        Match match = match(params);
        long seed = params.get("seed").or(0L, Param::whole);
        int viewer = Accounts.viewer(match, params);
        return open(
                () -> seated(match.game().forkFor(viewer, seed), match.seating().withSeed(seed), params));
    }

    private Match seated(Game game, Seating usual, Param params) {
        return Match.open(engine, game, players -> usual.with(params, players));
    }

    private JsonNode open(Supplier<Match> opening) {
        if (games.size() >= MOST_GAMES) {
            throw new ProtocolException(
                    ProtocolException.Code.LIMIT, "over the limit of " + MOST_GAMES + " open games; close one");
        }
        Match match = opening.get();
        games.put(++lastGame, match);
        return status(lastGame, match);
    }

    private JsonNode close(Param params) {
        match(params).close();
        games.remove(id(params));
        return BooleanNode.TRUE;
    }

    private static void answer(Match match, Param params) {
        Param after = params.get("move");
        if (after.or(match.move(), Param::natural) != match.move()) {
            throw after.error("is out of date; the last move is " + match.move());
        }
        match.answer(Questions.answer(match.game(), params.get("answer")));
    }

    private static void restore(Match match, Param params) {
        Param checkpoint = params.get("checkpoint");
        if (!match.restore(checkpoint.natural())) {
            throw checkpoint.error("is not among this game's last " + Match.MOST_CHECKPOINTS + " checkpoints");
        }
    }

    private JsonNode moved(Param params, Predicate<Match> move) {
        Match match = match(params);
        boolean done = move.test(match);
        return status(id(params), match).put("done", done);
    }

    /** Names that begin with the text come before those that only have it. */
    private JsonNode search(Param params) {
        String text = CardNames.normalize(params.get("text").text());
        int most = params.get("most").or(USUAL_NAMES, given -> given.within(1, MOST_NAMES));
        return Forms.words(engine.cardNames().stream()
                .filter(name -> CardNames.normalize(name).contains(text))
                .collect(Collectors.groupingBy(
                        name -> !CardNames.normalize(name).startsWith(text), TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .flatMap(List::stream)
                .limit(most)
                .toList());
    }

    private static ObjectNode status(int id, Match match) {
        Game game = match.game();
        ObjectNode status =
                Forms.object().put("game", id).put("move", match.move()).put("over", game.isOver());
        return game.isOver()
                ? status.put("winner", game.winner().orElse(0)).putNull("question")
                : status.putNull("winner").set("question", Accounts.raw(match.question()));
    }

    private static int id(Param params) {
        return params.get("game").natural();
    }

    private Match match(Param params) {
        Match match = games.get(id(params));
        if (match == null) {
            throw params.get("game").error("is not an open game; game.list gives them");
        }
        return match;
    }
}
