package io.github.manarete.internal.host.json;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.CommanderRecord;
import io.github.manarete.fact.Daylight;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.GameOver;
import io.github.manarete.fact.Initiative;
import io.github.manarete.fact.LastingEffect;
import io.github.manarete.fact.Monarch;
import io.github.manarete.fact.PhasedOut;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.RingBearer;
import io.github.manarete.fact.StackObject;
import io.github.manarete.fact.Turn;
import io.github.manarete.fact.VentureMarker;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.host.secrets.Sight;
import io.github.manarete.internal.host.wording.AbilityText;
import io.github.manarete.internal.host.wording.AnswerIds;
import io.github.manarete.internal.host.wording.ObjectNames;
import io.github.manarete.internal.host.wording.OptionText;
import io.github.manarete.internal.model.language.English;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;

/** The JSON form of a view. It hides nothing itself, and shows what its board has. */
public final class ViewJson {
    private static final List<Zone> OWN_ZONES =
            List.of(Zone.HAND, Zone.GRAVEYARD, Zone.EXILE, Zone.COMMAND, Zone.SIDEBOARD);

    private final Board board;
    private final ObjectJson objects = new ObjectJson();

    private ViewJson(Board board) {
        this.board = board;
    }

    /** What one player, or a spectator, may know. */
    public static ObjectNode of(int viewer, Sight sight) {
        ObjectNode node = Forms.object().put("viewer", viewer);
        node.setAll(
                new ViewJson(sight).game(sight.waitingFor(), id -> sight.hands().getOrDefault(id, 0)));
        ObjectNames names = new ObjectNames(sight, UnaryOperator.identity());
        return node.set("earlierChoices", Forms.array(sight.earlierChoices(), choice -> Forms.object()
                .put("player", choice.player())
                .set(
                        "picked",
                        Forms.array(
                                choice.picked(),
                                each -> QuestionJson.option(AnswerIds.of(each), OptionText.of(each, names), each)))));
    }

    /** The whole game, hidden cards and all. */
    public static ObjectNode whole(Board board, int waitingFor) {
        return new ViewJson(board)
                .game(waitingFor, id -> board.in(Zone.HAND, id).size());
    }

    private ObjectNode game(int waitingFor, IntUnaryOperator handSize) {
        Turn turn = board.turn();
        ObjectNode node = Forms.object()
                .put("turn", turn.number())
                .put("active", turn.active())
                .put("step", turn.step().word())
                .put("waitingFor", waitingFor);
        board.all(GameOver.class).forEach(over -> node.put("winner", over.winner()));
        board.all(Monarch.class).forEach(monarch -> node.put("monarch", monarch.player()));
        board.all(Initiative.class).forEach(initiative -> node.put("initiative", initiative.player()));
        board.all(Daylight.class).forEach(light -> node.put("daylight", light.night() ? "night" : "day"));
        node.set("players", Forms.array(board.all(Player.class), each -> player(each, handSize)));
        node.set("battlefield", cards(board.in(Zone.BATTLEFIELD)));
        node.set(
                "phasedOut",
                cards(board.all(PhasedOut.class).stream().map(PhasedOut::object).toList()));
        node.set("stack", stack());
        return node.set("effects", Forms.array(board.all(LastingEffect.class), ViewJson::effect));
    }

    private ObjectNode player(Player player, IntUnaryOperator handSize) {
        int id = player.id();
        List<GameObject> library = board.library(id);
        ObjectNode node = Forms.object()
                .put("id", id)
                .put("name", player.name())
                .put("life", player.life())
                .put("lost", player.lost())
                .put("landsPlayed", player.landsPlayed())
                .put("pool", AnswerIds.letters(board.pool(id).mana()))
                .put("handSize", handSize.applyAsInt(id))
                .put("librarySize", library.size())
                .put("sideboardSize", board.in(Zone.SIDEBOARD, id).size());
        OWN_ZONES.forEach(zone -> node.set(zone.word(), cards(board.in(zone, id))));
        ArrayNode known = node.putArray("library");
        for (int place = 0; place < library.size(); place++) {
            if (library.get(place).id() != 0) {
                known.add(objects.of(library.get(place), board).put("position", place));
            }
        }
        ObjectJson.marks(node, id, board);
        progress(node, id);
        return node;
    }

    private void progress(ObjectNode node, int player) {
        for (CommanderRecord record : board.all(CommanderRecord.class)) {
            if (record.damageTo(player) > 0) {
                ObjectNode dealt = node.withArrayProperty("commanderDamage").addObject();
                dealt.put("amount", record.damageTo(player));
                board.all(GameObject.class).stream()
                        .filter(object ->
                                object.card().commander() && object.card().includes(record.id()))
                        .findFirst()
                        .ifPresent(commander -> dealt.set("commander", Forms.reference(commander)));
            }
        }
        RingBearer ring = board.find(RingBearer.class, player);
        if (ring != null) {
            ObjectJson.count(node, "temptations", ring.temptations());
            ObjectJson.count(node, "ringBearer", ring.creature());
        }
        VentureMarker marker = board.find(VentureMarker.class, player);
        if (marker != null) {
            node.put("room", marker.room());
        }
    }

    private ArrayNode cards(List<GameObject> cards) {
        return Forms.array(cards.stream().filter(card -> card.id() != 0).toList(), card -> objects.of(card, board));
    }

    /** A spell is on the stack before its modes and targets are chosen (601.2a). */
    private ArrayNode stack() {
        Map<Integer, ObjectNode> stack = new TreeMap<>();
        board.all(StackObject.class).forEach(object -> stack.put(object.id(), onStack(object)));
        for (GameObject spell : board.in(Zone.STACK)) {
            stack.computeIfAbsent(spell.id(), id -> entry(id, StackObject.Kind.SPELL, spell, spell.controller(), ""))
                    .set("spell", objects.of(spell, board));
        }
        return Forms.array(stack.values(), entry -> entry);
    }

    private static ObjectNode onStack(StackObject object) {
        ObjectNode node =
                entry(object.id(), object.kind(), object.source(), object.controller(), AbilityText.of(object));
        ObjectJson.count(node, "x", object.context().xValue());
        node.set("modes", Forms.numbers(object.modes()));
        node.set("targets", Forms.numbers(object.targets()));
        object.parts().stream()
                .flatMap(part -> part.targets().stream())
                .flatMap(word -> word.shares().stream())
                .forEach(share -> node.withArrayProperty("shares").add(share));
        return node;
    }

    private static ObjectNode entry(int id, StackObject.Kind kind, GameObject source, int controller, String text) {
        ObjectNode node = Forms.object()
                .put("id", id)
                .put("kind", AnswerIds.word(kind))
                .put("controller", controller)
                .put("text", text);
        node.putArray("modes");
        node.putArray("targets");
        return node.set("source", Forms.reference(source));
    }

    private static ObjectNode effect(LastingEffect effect) {
        return Forms.object()
                .put("controller", effect.controller())
                .put("until", English.until(effect.until()))
                .set("source", Forms.reference(effect.context().source()));
    }
}
