package io.github.manarete.internal.host.wording;

import io.github.manarete.fact.Board;
import io.github.manarete.fact.Card;
import io.github.manarete.fact.Entity;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.StackObject;
import io.github.manarete.fact.Status;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.model.language.English;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Names players and objects so that one viewer can tell them apart. The objects that it is given are masked. */
public final class ObjectNames {
    private final Board board;
    private final UnaryOperator<GameObject> mask;
    private final Map<Zone, Map<Namesake, Long>> namesakes = new HashMap<>();

    private record Namesake(String name, int controller) {}

    /** @param mask makes of the board's objects what the viewer sees */
    public ObjectNames(Board board, UnaryOperator<GameObject> mask) {
        this.board = board;
        this.mask = mask;
    }

    /** An object's name, or what one without a name is called. */
    public static String plain(GameObject object) {
        if (!object.name().isEmpty()) {
            return object.name();
        }
        if (object.faceDown()) {
            String known = object.card().definition().name();
            String noun = object.permanent() ? "permanent" : object.spell() ? "spell" : "card";
            return "face-down " + (known.isEmpty() ? noun : known);
        }
        return object.id() == 0 ? "a card" : "nameless object";
    }

    /** The object with this id as the viewer sees it; null alike if it is hidden and if there is none. */
    @Nullable
    GameObject seen(int id) {
        GameObject object = board.object(id);
        GameObject masked = object == null ? null : mask.apply(object);
        return masked == null || masked.id() == 0 ? null : masked;
    }

    String player(int id) {
        Player player = board.find(Player.class, id);
        return player == null ? "player " + id : player.name();
    }

    /** Its name, with its id if its controller has another of that name in the same zone. */
    String brief(Entity entity) {
        return entity instanceof GameObject object ? plain(object) + number(object) : entity.name();
    }

    /** The same, with whose it is, where it is and how it stands. */
    String full(Entity entity) {
        if (!(entity instanceof GameObject object) || object.zone() == Zone.NOWHERE) {
            return brief(entity);
        }
        String whose = player(object.controller()) + "'s ";
        if (object.card().kind() == Card.Kind.ABILITY) {
            StackObject ability = board.find(StackObject.class, object.id());
            return whose + "ability" + English.when(!object.name().isEmpty(), " of " + object.name())
                    + AbilityText.quoted(ability == null ? "" : ability.text());
        }
        if (object.permanent()) {
            return whose + brief(object) + standing(object);
        }
        return object.spell() ? whose + brief(object) + " on the stack" : brief(object) + " in " + place(object);
    }

    String place(GameObject card) {
        return switch (card.zone()) {
            case LIBRARY, HAND, GRAVEYARD, SIDEBOARD ->
                player(card.owner()) + "'s " + card.zone().word();
            default -> English.zone(card.zone());
        };
    }

    String number(GameObject object) {
        long alike = namesakes
                .computeIfAbsent(object.zone(), zone -> board.in(zone).stream()
                        .map(mask)
                        .filter(each -> each.id() != 0)
                        .collect(Collectors.groupingBy(ObjectNames::namesake, Collectors.counting())))
                .getOrDefault(namesake(object), 0L);
        return alike > 1 && object.id() != 0 ? " #" + object.id() : "";
    }

    private static Namesake namesake(GameObject object) {
        return new Namesake(plain(object), object.controller());
    }

    private String standing(GameObject permanent) {
        Status status = board.status(permanent.id());
        List<String> marks = Stream.of(
                        English.when(permanent.creature(), permanent.power() + "/" + permanent.toughness()),
                        English.when(status.tapped(), "tapped"),
                        English.when(status.damage() > 0, status.damage() + " damage"))
                .filter(mark -> !mark.isEmpty())
                .toList();
        return marks.isEmpty() ? "" : " (" + String.join(", ", marks) + ")";
    }
}
