package io.github.manarete.internal.server.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.manarete.Agent;
import io.github.manarete.Game;
import io.github.manarete.Tables;
import io.github.manarete.internal.files.TextFiles;
import io.github.manarete.internal.host.simulation.TestDecks;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProtocolTest {
    private static final String BOLT = """
            {'position': {'players': ['Ann', 'Ben'], 'start': {'turn': 3}, 'given': {
              'Ann': {'battlefield': ['Mountain'], 'hand': ['Lightning Bolt', 'Hill Giant']},
              'Ben': {'life': 3, 'hand': ['Craw Wurm'], 'library': ['9 Shock'],
                      'battlefield': [{'card': 'Grizzly Bears', 'tapped': true, 'counters': {'+1/+1': 1}}]}}},
             'autoPass': 'always'}""";
    private static final String GAME = "{'game': 1}";

    private final Client client = new Client(Tables.ENGINE);

    @AfterEach
    void close() {
        client.close();
    }

    /** Answers with the action or option that has this text. */
    private JsonNode choose(String text) {
        JsonNode chosen = client.call("game.status", GAME).path("question").findParents("text").stream()
                .flatMap(question -> Stream.of(question.path("actions"), question.path("options")))
                .flatMap(list -> StreamSupport.stream(list.spliterator(), false))
                .filter(each -> each.path("text").asText().equals(text))
                .findFirst()
                .orElseThrow();
        return client.call("game.answer", "{'game': 1, 'answer': %s}", chosen.path("id"));
    }

    private JsonNode boltBen() {
        client.call("game.new", BOLT);
        choose("Cast Lightning Bolt");
        choose("Ben");
        return choose("Pay automatically");
    }

    private String digest(Object game) {
        return client.call("game.digest", "[%s]", game).asText();
    }

    private JsonNode playOn(JsonNode from, int moves, int seed) {
        JsonNode status = from;
        for (int move = 0; move < moves && !status.path("over").asBoolean(); move++) {
            JsonNode answer = client.call("game.suggest", "[%s, 'random', %s]", status.path("game"), seed + move);
            status = client.call("game.answer", "[%s, %s]", status.path("game"), answer.path("id"));
        }
        return status;
    }

    private JsonNode againstRandom() {
        return client.call(
                "game.new",
                "{'decks': [%s, {'player': 'Bot', 'list': %s}], 'seed': 5, 'first': 1, 'opponents': {'2': 'random'},"
                        + " 'autoPass': {'1': 'always'}}",
                TestDecks.GRUUL,
                TestDecks.GRUUL);
    }

    @Test
    void theDocumentDescribesEveryMethodAndNoOther() {
        JsonNode document = client.call("rpc.discover", "[]");

        try (Protocol protocol = new Protocol(Tables.ENGINE)) {
            assertThat(document.path("methods"))
                    .extracting(method -> method.path("name").asText())
                    .containsExactlyInAnyOrderElementsOf(protocol.methodNames())
                    .allMatch(
                            name -> TextFiles.read(Path.of("docs/protocol.md")).contains("`" + name + "`"));
        }
        assertThat(document.findValuesAsText("$ref"))
                .allMatch(reference -> document.at(reference.substring(1)).isObject());
        assertThat(document.at("/components/schemas/Agent/enum"))
                .extracting(JsonNode::asText)
                .isEqualTo(Agent.names());
    }

    @Test
    void theExchangeInTheManualIsTrue() {
        List<JsonNode> lines = TextFiles.read(Path.of("docs/protocol.md"))
                .lines()
                .filter(line -> line.startsWith("→") || line.startsWith("←"))
                .map(line -> Client.parse(line.substring(1)))
                .toList();

        assertThat(lines).isNotEmpty();
        for (int line = 0; line < lines.size(); line += 2) {
            JsonNode request = lines.get(line);
            assertHas(
                    client.call(request.path("method").asText(), "%s", request.path("params")),
                    lines.get(line + 1).path("result"));
        }
    }

    private static void assertHas(JsonNode found, JsonNode part) {
        if (part.isObject()) {
            part.properties().forEach(member -> assertHas(found.path(member.getKey()), member.getValue()));
        } else if (part.isArray()) {
            assertThat(found).hasSameSizeAs(part);
            IntStream.range(0, part.size()).forEach(place -> assertHas(found.get(place), part.get(place)));
        } else {
            assertThat(found).isEqualTo(part);
        }
    }

    @Test
    void aDivisionIsAnsweredWithShares() {
        client.call("game.new", """
                {'position': {'start': {'turn': 3}, 'given': {
                  'alice': {'battlefield': ['Hill Giant']},
                  'bob': {'battlefield': ['Grizzly Bears', 'Raging Goblin']}}},
                 'autoPass': 'always'}""");
        JsonNode blocks = choose("alice's Hill Giant (3/3) attacks bob").at("/question/options");
        JsonNode question = client.call("game.answer", "[1, %s]", blocks.findValuesAsText("id"))
                .path("question");
        List<String> ids = question.path("options").findValuesAsText("id");

        assertThat(question.path("text").asText()).isEqualTo("Hill Giant: Divide 3 combat damage.");
        client.call("game.answer", "[1, {%s: 2, %s: 1}]", ids.get(0), ids.get(1));
        assertThat(client.call("game.view", "[1, 0]").at("/players/1/graveyard"))
                .hasSize(2);
    }

    @Test
    void theSensibleOpponentFinishesAGame() {
        String position = BOLT.replace("'autoPass'", "'opponents': {'1': 'sensible', '2': 'random'}, 'autoPass'");

        assertThat(client.call("game.new", position).path("winner")).hasToString("1");
    }

    @Test
    void aGameIsPlayedFromAPositionAndToldAfterwards() {
        JsonNode end = boltBen();

        assertThat(end.path("winner").asInt()).isEqualTo(1);
        assertThat(end.path("move").asInt()).isEqualTo(3);
        assertThat(client.call("game.events", "{'game': 1, 'player': 0}").findValuesAsText("text"))
                .containsSubsequence(
                        "Ann casts Lightning Bolt", "Lightning Bolt deals 3 damage to Ben", "Ben loses the game");
        assertThat(client.call("game.explain", "{'game': 1, 'from': 0}").toString())
                .contains("704.5a");
        assertThat(client.error("game.answer", "[1, 'pass']").at("/data/refusals/0/rules/0"))
                .hasToString("\"104.1\"");
    }

    @Test
    void aViewHidesWhatTheBoardShows() {
        client.call("game.new", BOLT);

        JsonNode view = client.call("game.view", "{'game': 1, 'player': 1}");

        assertThat(view.toString()).contains("Hill Giant").doesNotContain("Craw Wurm", "Shock");
        assertThat(view.at("/players/1/handSize").asInt()).isEqualTo(1);
        assertThat(view.at("/players/1/librarySize").asInt()).isEqualTo(9);
        assertThat(view.at("/battlefield/1").toString())
                .contains("\"power\":3", "\"tapped\":true", "\"counters\":{\"+1/+1\":1}");
        assertThat(client.call("game.board", GAME).toString()).contains("Craw Wurm", "Shock");
    }

    @Test
    void aCardThatAnotherPlayerDrawsIsNotNamed() {
        client.call("game.new", BOLT);
        while (client.call("game.view", "[1, 0]").at("/players/1/handSize").asInt() == 1) {
            client.call("game.answer", "[1, 'pass']");
        }

        assertThat(client.call("game.events", "[1, 1, 0]").toString())
                .contains("a card goes from Ben's library to Ben's hand")
                .doesNotContain("Shock");
        assertThat(client.call("game.events", "[1, 2, 0]").toString()).contains("Shock");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            game.anser    ~ {}                                              ~ -32601 ~ game.answer
            game.answer   ~ {'game': 2, 'answer': 'pass'}                   ~ -32602 ~ params.game is not an open game
            game.answer   ~ {'game': '1', 'answer': 'pass'}                 ~ -32602 ~ params.game must be an integer
            game.answer   ~ {'game': 1.5, 'answer': 'pass'}                 ~ -32602 ~ params.game must be an integer
            game.answer   ~ {'game': 1}                                     ~ -32602 ~ params.answer is missing
            game.answer   ~ {'game': 1, 'anwser': 'pass'}                   ~ -32602 ~ answer
            game.answer   ~ [1, 'pass', 0, 0]                               ~ -32602 ~ too many
            game.answer   ~ [1, 'pass', 7]                                  ~ -32602 ~ the last move is 0
            game.answer   ~ [1, 'fly']                                      ~ -32602 ~ not the id of an answer
            game.answer   ~ [1, '']                                         ~ -32602 ~ not the id of an answer
            game.answer   ~ [1, 3]                                          ~ -32602 ~ not the id of an answer
            game.answer   ~ [1, 'cast:99999:0']                             ~ -32001 ~ no object
            game.answer   ~ [1, 'concede:9']                                ~ -32001 ~ player
            game.picksAfter ~ [1]                                           ~ -32602 ~ takes no picks
            game.view     ~ [1, 3]                                          ~ -32602 ~ from 0 to 2
            game.events   ~ [1, 1, 5]                                       ~ -32602 ~ params.from
            game.restore  ~ [1, 1]                                          ~ -32602 ~ params.checkpoint
            game.configure ~ {'game': 1, 'opponents': {'1': 'random'}, 'autoPass': true} ~ -32602 ~ discreet
            game.configure ~ {'game': 1, 'opponents': {'3': 'random'}}      ~ -32602 ~ unknown key
            game.load     ~ ['{}']                                          ~ -32602 ~ saved game
            game.new      ~ {}                                              ~ -32602 ~ either
            game.new      ~ {'decks': ['60 Forest']}                        ~ -32602 ~ 2 to 6
            game.new      ~ {'decks': ['60 Forest', '60 Forst']}            ~ -32602 ~ params.decks[1]
            game.new      ~ {'position': {}, 'opponents': {'2': 'nobody'}}  ~ -32602 ~ random
            game.new      ~ {'position': {'rules': ['a.drl']}}              ~ -32602 ~ unknown key
            game.new      ~ {'position': {'given': {'bob': {'life': 'x'}}}} ~ -32602 ~ position.given.bob.life
            game.new      ~ {'position': {'given': {'bob': {'hand': ['Forst']}}}} ~ -32602 ~ Forest
            game.new      ~ {'position': {'given': {'answers': [{'may': true}]}}} ~ -32602 ~ only for suites
            cards.get     ~ ['Lightning Blot']                              ~ -32602 ~ Lightning Bolt
            """)
    void aBadRequestGetsItsErrorAndChangesNothing(String method, String params, int code, String message) {
        JsonNode before = client.call("game.new", BOLT);
        String digest = digest(1);

        JsonNode error = client.error(method, params);

        assertThat(error.path("message").asText()).contains(message);
        assertThat(error.path("code").asInt()).isEqualTo(code);
        assertThat(client.call("game.status", GAME)).isEqualTo(before);
        assertThat(digest(1)).isEqualTo(digest);
        assertThat(client.call("game.list", "[]")).hasToString("[1]");
    }

    @Test
    void answersAreListedTestedAndBuiltInStages() {
        client.call("game.new", BOLT);
        assertThat(client.call("game.legalAnswers", "{'game': 1, 'manaAbilities': true}"))
                .hasSize(3);
        choose("Cast Lightning Bolt");

        assertThat(client.call("game.legalAnswers", "[1, 2]").findValuesAsText("id"))
                .containsExactly("player:1", "player:2");
        assertThat(client.call("game.picksAfter", GAME).path("more")).hasSize(3);
        assertThat(client.call("game.picksAfter", "[1, ['player:2']]")).hasToString("{\"enough\":true,\"more\":[]}");
        assertThat(client.call("game.isLegal", "[1, ['player:1', 'player:2']]")).hasToString("false");
        client.call("game.answer", "[1, ['player:2']]");
        JsonNode mountain = client.call("game.view", "[1, 1]").at("/battlefield/0/id");
        assertThat(client.call("game.answer", "[1, [%s]]", "tap:" + mountain + ":0:R")
                        .path("winner"))
                .hasToString("1");
    }

    @Test
    void aMoveIsUndoneWithWhatTheOpponentDidAndIsPlayedTheSameAgain() {
        JsonNode start = againstRandom();
        assertThat(client.call("game.undo", GAME).path("done")).hasToString("false");
        JsonNode status = playOn(start, 12, 0);
        String digest = digest(1);
        assertThat(status.at("/question/decider").asInt()).isEqualTo(1);

        IntStream.range(0, 12).forEach(move -> client.call("game.undo", GAME));
        assertThat(client.call("game.status", GAME)).isEqualTo(start);
        IntStream.range(0, 12).forEach(move -> client.call("game.redo", GAME));
        assertThat(digest(1)).isEqualTo(digest);
        IntStream.range(0, 12).forEach(move -> client.call("game.undo", GAME));
        playOn(start, 12, 0);

        assertThat(digest(1)).isEqualTo(digest);
        assertThat(client.call("game.redo", GAME).path("done")).hasToString("false");
    }

    @Test
    void forksCheckpointsAndSavedGamesGoOnAlike() {
        JsonNode status = playOn(againstRandom(), 8, 0);
        JsonNode fork = client.call("game.fork", GAME);
        JsonNode checkpoint = client.call("game.checkpoint", GAME);
        JsonNode loaded = client.call("game.load", "{'saved': %s}", client.call("game.save", GAME));
        assertThat(digest(3)).isEqualTo(digest(1));
        assertThat(loaded.path("question")).isEqualTo(status.path("question"));

        playOn(status, 10, 50);
        String later = digest(1);
        assertThat(digest(2)).isEqualTo(digest(3)).isNotEqualTo(later);
        playOn(fork, 10, 50);
        playOn(client.call("game.restore", "[1, %s]", checkpoint), 10, 50);

        assertThat(List.of(digest(1), digest(2))).containsOnly(later);
        client.call("game.close", "[2]");
        assertThat(client.call("game.list", "{}")).hasToString("[1,3]");
    }

    @Test
    void opponentsCanTakeOverAndTheirMoveIsTold() {
        playOn(againstRandom(), 3, 0);

        JsonNode end = client.call("game.configure", "{'game': 1, 'opponents': {'1': 'random', '2': 'random'}}");

        assertThat(end.path("over").asBoolean()).isTrue();
        assertThat(client.call("game.events", "[1, 0]").findValuesAsText("kind"))
                .contains("Draw", "LoseGame");
        assertThat(client.call("game.undo", GAME).path("move").asInt()).isEqualTo(3);
    }

    @Test
    void soManyGamesMayBeOpen() {
        client.call("game.new", "{'position': {'given': {'alice': {'library': []}, 'bob': {'library': []}}}}");
        IntStream.range(1, Protocol.MOST_GAMES).forEach(game -> client.call("game.fork", GAME));

        assertThat(client.error("game.fork", GAME).path("code").asInt()).isEqualTo(-32_003);
        client.call("game.close", "[2]");
        assertThat(client.call("game.fork", GAME).path("game").asInt()).isEqualTo(Protocol.MOST_GAMES + 1);
    }

    @Test
    void cardsAreFoundByPartOfAName() {
        assertThat(client.call("cards.search", "['GRIZZ']")).hasToString("[\"Grizzly Bears\"]");
        assertThat(client.call("cards.get", "['grizzly bears']").at("/faces/0/manaCost"))
                .hasToString("\"{1}{G}\"");
    }

    /** A fork for the decider differs in the hidden cards alone, so whatever differs in the JSON is a leak. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void randomGamesFitTheSchemasAndTellNoSecrets(int seed) {
        JsonNode status;
        try (Game game = Tables.randomGame(seed, 250)) {
            status = client.call("game.load", "{'saved': %s, 'autoPass': 'always'}", game.toJson());
        }
        for (int move = 0; move < 25 && !status.path("over").asBoolean(); move++) {
            JsonNode decider = status.at("/question/decider");
            JsonNode twin = client.call("game.forkFor", "[1, %s, %s]", decider, move);
            assertThat(twin.path("question")).isEqualTo(status.path("question"));
            assertThat(client.call("game.view", "[%s, %s]", twin.path("game"), decider))
                    .isEqualTo(client.call("game.view", "[1, %s]", decider));
            client.call("game.close", "[%s]", twin.path("game"));
            status = playOn(status, 1, move);
        }
        assertThat(client.call("game.events", "[1, 1, 0]")).isNotEmpty();
        assertThat(client.call("game.explain", "[1, %s]", status.path("move").asInt() - 5))
                .isNotEmpty();
    }
}
