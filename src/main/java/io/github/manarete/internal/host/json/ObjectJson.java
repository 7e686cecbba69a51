package io.github.manarete.internal.host.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Attacker;
import io.github.manarete.fact.Blocker;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.Card;
import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.CardType;
import io.github.manarete.fact.Characteristics;
import io.github.manarete.fact.CommanderRecord;
import io.github.manarete.fact.Designations;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.ManaType;
import io.github.manarete.fact.Note;
import io.github.manarete.fact.Protector;
import io.github.manarete.fact.Status;
import io.github.manarete.fact.TypeLine;
import io.github.manarete.internal.host.wording.AbilityText;
import io.github.manarete.internal.host.wording.AnswerIds;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The JSON forms of objects and their characteristics. It belongs to one thread. */
public final class ObjectJson {
    /** The compiler's own notes have digits or signs in their names. */
    private static final Pattern PLAIN_NAME = Pattern.compile("[a-z ]+");

    private final Map<AbilityDefinition, JsonNode> abilities = new HashMap<>();

    /** A card as it is printed. */
    public ObjectNode of(CardDefinition card) {
        return Forms.object()
                .put("name", card.name())
                .put("layout", AnswerIds.word(card.layout()))
                .set("faces", Forms.array(card.faces(), this::of));
    }

    private ObjectNode of(Characteristics is) {
        TypeLine line = is.typeLine();
        ObjectNode node = Forms.object()
                .put("name", is.name())
                .put("manaCost", is.manaCost().toString())
                .put("typeLine", line.toString());
        node.set("colors", words(is.colors()));
        node.set("types", words(line.types()));
        node.set("abilities", Forms.array(is.abilities(), each -> abilities.computeIfAbsent(each, ObjectJson::of)));
        if (line.types().contains(CardType.CREATURE)) {
            node.put("power", is.power()).put("toughness", is.toughness());
        }
        count(node, "loyalty", is.loyalty());
        count(node, "defense", is.defense());
        return node;
    }

    private static JsonNode of(AbilityDefinition ability) {
        ObjectNode node = Forms.object().put("text", AbilityText.of(ability));
        if (!ability.keyword().isEmpty()) {
            node.put("keyword", ability.keyword());
        }
        flag(node, "activated", ability.activated());
        flag(node, "mana", ability.manaAbility());
        return node;
    }

    /** An object with what the board has on it. What is false, zero or empty there is left out. */
    ObjectNode of(GameObject object, Board board) {
        Card card = object.card();
        ObjectNode node = Forms.object()
                .put("id", object.id())
                .put("kind", AnswerIds.word(card.kind()))
                .put("card", card.definition().name())
                .put("owner", object.owner())
                .put("controller", object.controller())
                .put("manaValue", object.manaValue());
        node.setAll(of(object.characteristics()));
        flag(node, "faceDown", object.faceDown());
        flag(node, "commander", card.commander());
        CommanderRecord record = card.commander() ? board.find(CommanderRecord.class, card.id()) : null;
        count(node, "timesCast", record == null ? 0 : record.timesCast());
        marks(node, object.id(), board);
        if (object.permanent()) {
            standing(node, object.id(), board);
        }
        return node;
    }

    /** The counters, designations and choices of an object or a player. */
    static void marks(ObjectNode node, int id, Board board) {
        board.counters(id).piles().forEach(pile -> node.withObjectProperty("counters")
                .put(pile.kind(), pile.count()));
        for (Note note : Designations.of(board, id).notes().all()) {
            if (note instanceof Note.Quantity quantity && quantity.value() != 0) {
                node.withObjectProperty("designations").put(note.name(), quantity.value());
            }
        }
        for (Note note : board.memory(id).notes().all()) {
            if (note instanceof Note.Word word
                    && PLAIN_NAME.matcher(note.name()).matches()) {
                node.withObjectProperty("chosen").put(note.name(), word.word());
            }
        }
    }

    private static void standing(ObjectNode node, int id, Board board) {
        Status status = board.status(id);
        flag(node, "tapped", status.tapped());
        flag(node, "sick", status.sick());
        count(node, "damage", status.damage());
        count(node, "attachedTo", board.attachedTo(id));
        Attacker attacker = board.find(Attacker.class, id);
        if (attacker != null) {
            node.put("attacking", attacker.at());
            flag(node, "blocked", attacker.blocked());
        }
        Blocker blocker = board.find(Blocker.class, id);
        if (blocker != null) {
            node.set("blocking", Forms.numbers(blocker.attackers()));
        }
        Protector protector = board.find(Protector.class, id);
        count(node, "protector", protector == null ? 0 : protector.player());
        List<ManaType> mana = board.find(GameObject.class, id) == null ? List.of() : board.couldProduce(id);
        if (!mana.isEmpty()) {
            node.put("couldProduce", mana.stream().map(ManaType::name).collect(Collectors.joining()));
        }
    }

    private static ArrayNode words(List<? extends Enum<?>> constants) {
        return Forms.array(constants, constant -> TextNode.valueOf(AnswerIds.word(constant)));
    }

    static void flag(ObjectNode node, String name, boolean value) {
        if (value) {
            node.put(name, true);
        }
    }

    static void count(ObjectNode node, String name, int value) {
        if (value != 0) {
            node.put(name, value);
        }
    }
}
