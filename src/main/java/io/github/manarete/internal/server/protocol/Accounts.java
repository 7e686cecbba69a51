package io.github.manarete.internal.server.protocol;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import io.github.manarete.Explanation;
import io.github.manarete.Game;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.Player;
import io.github.manarete.internal.host.json.EventJson;
import io.github.manarete.internal.host.json.Forms;
import io.github.manarete.internal.host.json.ViewJson;
import java.util.ArrayList;
import java.util.List;

/** The methods that tell of a game: how it stands, what has happened and why. */
final class Accounts {
    private Accounts() {}

    static JsonNode view(Match match, Param params) {
        return raw(match.game().viewOf(viewer(match, params)).toJson());
    }

    static JsonNode board(Match match) {
        return ViewJson.whole(match.game().board(), match.waitingFor());
    }

    static JsonNode events(Match match, Param params) {
        int viewer = viewer(match, params);
        List<Event> events = new ArrayList<>();
        match.retell(from(match, params), again -> again.onEvent(viewer, events::add));
        events.removeIf(event -> !EventJson.isDocumented(event));
        List<Player> players = match.game().board().all(Player.class);
        return Forms.array(events, event -> EventJson.of(event, players));
    }

    static JsonNode explain(Match match, Param params) {
        List<Explanation> told = new ArrayList<>();
        match.retell(from(match, params), again -> again.onExplanation(told::add));
        List<Player> players = match.game().board().all(Player.class);
        return Forms.array(told, each -> explanation(each, players));
    }

    private static JsonNode explanation(Explanation explanation, List<Player> players) {
        ObjectNode node = Forms.object().put("text", explanation.text());
        node.set("ruleNumbers", Forms.words(explanation.ruleNumbers()));
        node.set("ruleNames", Forms.words(explanation.ruleNames()));
        explanation
                .event()
                .filter(EventJson::isDocumented)
                .ifPresent(event -> node.set("event", EventJson.of(event, players)));
        return node.set("reasons", Forms.array(explanation.reasons(), reason -> explanation(reason, players)));
    }

    static int viewer(Match match, Param params) {
        return params.get("player").within(Game.SPECTATOR, match.players());
    }

    /** The move after the last is allowed, and has nothing to tell. */
    private static int from(Match match, Param params) {
        return params.get("from").or(match.move(), given -> given.within(match.firstMove(), match.move() + 1));
    }

    /** JSON that is already written. */
    static JsonNode raw(String json) {
        return JsonNodeFactory.instance.rawValueNode(new RawValue(json));
    }
}
