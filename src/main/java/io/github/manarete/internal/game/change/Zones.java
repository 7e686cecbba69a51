package io.github.manarete.internal.game.change;

import io.github.manarete.fact.Attachment;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.Card;
import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.LastKnown;
import io.github.manarete.fact.Library;
import io.github.manarete.fact.Memory;
import io.github.manarete.fact.Note;
import io.github.manarete.fact.ObjectFact;
import io.github.manarete.fact.Sideboard;
import io.github.manarete.fact.Status;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.event.CreateTokens;
import io.github.manarete.fact.event.Entry;
import io.github.manarete.fact.event.ZoneChange;
import io.github.manarete.internal.drools.consult.RuleFailure;
import io.github.manarete.internal.game.engine.BoardEditor;
import io.github.manarete.internal.game.engine.Chance;
import io.github.manarete.internal.game.engine.Contained;
import io.github.manarete.internal.game.engine.Stickering;
import io.github.manarete.internal.game.engine.TaskContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Moves objects between zones. */
public final class Zones {
    private static final String OUTLIVED_HOST = "outlived its host";

    /** Tokens may not bring the objects outside the libraries above this. */
    public static final int MOST_OBJECTS = 5_000;

    /** The entering of tokens, which each take an id when the events are made. */
    public record TokensEnter(CreateTokens creation) implements Contained {
        @Override
        public List<Event> events(TaskContext game) {
            if ((long) creation.amount() + game.all(GameObject.class).size() > MOST_OBJECTS) {
                throw new RuleFailure(
                        "creating " + creation.amount() + " of "
                                + creation.token().name() + " would put more than " + MOST_OBJECTS
                                + " objects in the game",
                        null);
            }
            CardDefinition definition = game.glossary().resolve(creation.token());
            List<Event> events = new ArrayList<>();
            for (int count = 0; count < creation.amount(); count++) {
                int id = game.newId();
                GameObject token = GameObject.of(
                        id, new Card(id, definition, creation.player(), Card.Kind.TOKEN, false), Zone.NOWHERE);
                events.add(ZoneChange.of(token, Zone.BATTLEFIELD, ZoneChange.Reason.CREATED)
                        .with(creation.entry()));
            }
            return events;
        }
    }

    private Zones() {}

    /** Whether this was an Aura that enchanted nothing as it left, since its host had gone before it (704.5m). */
    public static boolean outlivedItsHost(Board board, int id) {
        return board.memory(id).notes().number(OUTLIVED_HOST) > 0;
    }

    /** The old object ends, with all that hung on it, and a new one begins (400.7). */
    public static void move(BoardEditor game, ZoneChange move) {
        GameObject old = move.from() == Zone.NOWHERE
                ? move.object()
                : game.object(move.object().id());
        if (old == null) {
            return;
        }
        Memory memory = game.memory(old.id());
        if (move.reason() == ZoneChange.Reason.GAME_RULE
                && game.find(LastKnown.class, game.attachedTo(old.id())) != null) {
            game.put(memory.with(new Note.Quantity(OUTLIVED_HOST, 1)));
        }
        // A library is one fact, so state-based actions would never see a token in it; it ceases to exist at once.
        boolean vanishes = move.to() == Zone.NOWHERE
                || old.card().merged()
                || ((move.to() == Zone.LIBRARY || move.to() == Zone.SIDEBOARD)
                        && old.card().kind() != Card.Kind.CARD);
        int id = vanishes ? 0 : move.enters() ? move.becoming().id() : game.newId();
        remove(game, UnseenDiscards.lastKnown(game, old, move), id);
        if (old.card().merged()) {
            Merging.left(game, move, memory);
        }
        Stickering.follow(game, old, Stickering.isPublic(move.to()) ? id : 0);
        if (vanishes) {
            return;
        }
        Merging.arriving(game, move, id);
        Entry entry = move.entry();
        GameObject object =
                GameObject.of(id, cardAfter(old, move), move.to(), entry.basis().withTimestamp(id));
        if (move.to() == Zone.LIBRARY) {
            List<GameObject> cards = new ArrayList<>(game.library(old.owner()));
            cards.add(Math.min(entry.position(), cards.size()), object);
            game.put(new Library(old.owner(), cards));
            return;
        }
        if (move.to() == Zone.SIDEBOARD) {
            Sideboard before = Objects.requireNonNullElse(
                    game.find(Sideboard.class, old.owner()), new Sideboard(old.owner(), List.of(), 0));
            game.put(before.with(
                    Stream.concat(before.cards().stream(), Stream.of(object)).toList()));
            return;
        }
        game.put(object);
        furnish(game, move, id, memory);
    }

    /** Gives the new object what it remembers, and its status if it is a permanent. */
    private static void furnish(BoardEditor game, ZoneChange move, int id, Memory memory) {
        Entry entry = move.entry();
        // A permanent knows how the spell that became it was cast (400.7d).
        Memory kept = move.reason() == ZoneChange.Reason.RESOLVED && move.enters()
                ? new Memory(id, memory.casting(), memory.notes())
                : Memory.none(id);
        for (Note note : entry.notes().all()) {
            kept = kept.with(note);
        }
        if (!kept.equals(Memory.none(id))) {
            game.put(kept);
        }
        if (move.enters()) {
            game.put(new Status(id, entry.tapped(), true, 0, false));
            if (entry.attachedTo() != 0) {
                game.put(new Attachment(id, entry.attachedTo()));
            }
        }
    }

    /** A copy of a permanent spell becomes a token as it resolves (608.3f). */
    private static Card cardAfter(GameObject old, ZoneChange move) {
        Card card =
                move.enters() && move.object().card().merged() ? move.object().card() : old.card();
        return move.enters() && card.kind() == Card.Kind.COPY
                ? new Card(card.id(), card.definition(), card.owner(), Card.Kind.TOKEN, false)
                : card;
    }

    static void remove(BoardEditor game, GameObject old, int successor) {
        List<ObjectFact> facts = game.factsAbout(old.id());
        facts.forEach(game::remove);
        // What was attached to it stays for now, and soon forgets that it was (704.5n).
        List<ObjectFact> known = new ArrayList<>(facts);
        for (Attachment attachment : game.all(Attachment.class)) {
            if (attachment.to() == old.id()) {
                known.add(attachment);
            }
        }
        if (old.zone() == Zone.LIBRARY) {
            game.put(new Library(
                    old.owner(),
                    game.library(old.owner()).stream()
                            .filter(card -> card.id() != old.id())
                            .toList()));
        } else if (old.zone() == Zone.SIDEBOARD) {
            Sideboard sideboard = game.get(Sideboard.class, old.owner());
            game.put(sideboard.with(sideboard.cards().stream()
                    .filter(card -> card.id() != old.id())
                    .toList()));
        } else {
            game.remove(old);
        }
        game.put(new LastKnown(old.id(), old, known, successor));
    }

    public static void shuffle(BoardEditor game, int player) {
        List<GameObject> cards = new ArrayList<>(game.library(player));
        Collections.shuffle(cards, Chance.next(game));
        game.put(new Library(player, cards));
    }
}
