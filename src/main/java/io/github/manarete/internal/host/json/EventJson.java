package io.github.manarete.internal.host.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import io.github.manarete.fact.Ability;
import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Mana;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.StackObject;
import io.github.manarete.fact.event.Draw;
import io.github.manarete.internal.host.wording.AbilityText;
import io.github.manarete.internal.host.wording.AnswerIds;
import io.github.manarete.internal.host.wording.EventText;
import io.github.manarete.internal.model.records.RecordShape;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The JSON form of an event. */
public final class EventJson {
    private EventJson() {}

    /** Whether the reference documents its kind. The others are the engine's own bookkeeping. */
    public static boolean isDocumented(Event event) {
        return event.getClass().getPackage().equals(Draw.class.getPackage());
    }

    public static ObjectNode of(Event event, List<Player> players) {
        ObjectNode node = Forms.object()
                .put("kind", event.kind())
                .put("text", EventText.of(event, players))
                .put("player", event.player())
                .put("amount", event.amount());
        if (!Forms.isNone(event.object())) {
            node.set("object", Forms.reference(event.object()));
        }
        ObjectNode details = node.putObject("details");
        if (isDocumented(event)) {
            RecordShape shape = RecordShape.of(event.getClass());
            @Nullable Object[] values = shape.values(event);
            for (int place = 0; place < values.length; place++) {
                String name = shape.components().get(place).name();
                JsonNode value = node.has(name) ? null : value(values[place], players);
                if (value != null) {
                    details.set(name, value);
                }
            }
        }
        return node;
    }

    /** Null for what has no form, which is left out. */
    private static @Nullable JsonNode value(@Nullable Object value, List<Player> players) {
        if (value instanceof Entity entity) {
            return entity instanceof GameObject object && Forms.isNone(object) ? null : Forms.reference(entity);
        } else if (value instanceof StackObject object) {
            return Forms.reference(object.asObject());
        } else if (value instanceof Event event) {
            return of(event, players);
        } else if (value instanceof List<?> items) {
            // A list of ids, such as the part of a library that is searched, may name hidden cards.
            List<JsonNode> forms = new ArrayList<>();
            items.stream()
                    .filter(item -> !(item instanceof Integer))
                    .forEach(item -> Optional.ofNullable(value(item, players)).ifPresent(forms::add));
            return forms.isEmpty() ? null : Forms.array(forms, form -> form);
        } else if (value instanceof Integer number) {
            return IntNode.valueOf(number);
        }
        return value instanceof Boolean flag ? BooleanNode.valueOf(flag) : text(value);
    }

    private static @Nullable JsonNode text(@Nullable Object value) {
        if (value instanceof Enum<?> constant) {
            return TextNode.valueOf(AnswerIds.word(constant));
        } else if (value instanceof Mana mana) {
            return TextNode.valueOf(AnswerIds.letters(mana));
        } else if (value instanceof CardDefinition card) {
            return TextNode.valueOf(card.name());
        } else if (value instanceof Ability ability) {
            return TextNode.valueOf(AbilityText.of(ability.definition()));
        }
        return value instanceof String words ? TextNode.valueOf(words) : null;
    }
}
