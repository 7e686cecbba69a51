package io.github.manarete.internal.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Question;
import io.github.manarete.fact.StackObject;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.host.explain.BoardView;
import io.github.manarete.internal.host.explain.Moment;
import io.github.manarete.internal.host.simulation.GameLog;
import io.github.manarete.internal.host.simulation.Simulation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One simulated game as a report steps through it: each line of its log, with the board that came of it. */
final class GameStory implements Simulation.Spectator {
    /** Later steps are left out, so that a game without end cannot fill the report. */
    private static final int MOST_STEPS = 3_000;

    private final ObjectNode game = Json.object();
    private final ArrayNode remarks = game.putArray("remarks");
    private final ReportBoards boards = new ReportBoards(game);
    private final GameLog log = new GameLog(this::tell);

    /** The remarks whose board is the one at which the game next rests. */
    private final List<ObjectNode> waiting = new ArrayList<>();

    private @Nullable Board live;
    private List<Player> players = List.of();
    private int section;
    private String heading = "";

    @Override
    public boolean looksIntoSession() {
        return false;
    }

    @Override
    public void watching(Board board) {
        live = board;
    }

    @Override
    public void deciding(Board board, Question question, Answer answer) {
        rest(board);
        log.deciding(board, question, answer);
    }

    @Override
    public void resolved(StackObject object) {
        log.resolved(object);
    }

    /** The whole game, once it has ended as these words say. */
    String json(String ending) {
        if (live != null) {
            rest(live);
            add(remarks.size() < MOST_STEPS ? ending : "The rest is left out. " + ending, false);
            rest(live);
        }
        return Json.write(game);
    }

    /** The log has no line for combat damage, so changes of life get their own. */
    private void rest(Board board) {
        List<Player> now = board.all(Player.class);
        for (int seat = 0; seat < players.size(); seat++) {
            if (now.get(seat).life() != players.get(seat).life()) {
                tell("    " + now.get(seat).name() + " goes to " + now.get(seat).life() + " life");
            }
        }
        players = now;
        if (!waiting.isEmpty()) {
            int place = boards.placeOf(withLibrariesCounted(Moment.of(board).view()));
            waiting.forEach(remark -> remark.put("board", place));
            waiting.clear();
        }
    }

    /** The log indents decisions once and what follows from them twice. */
    private void tell(String line) {
        if (!line.startsWith(" ")) {
            section++;
            heading = line;
        } else if (remarks.size() < MOST_STEPS) {
            add(line.strip(), line.startsWith("    "));
        }
    }

    private void add(String text, boolean nested) {
        ObjectNode remark = remarks.addObject()
                .put("line", section)
                .put("step", heading)
                .put("nested", nested)
                .put("kind", nested ? "step" : "event")
                .put("text", text);
        remark.putArray("rules");
        remark.putArray("details");
        waiting.add(remark);
    }

    private static BoardView withLibrariesCounted(BoardView view) {
        List<BoardView.Side> sides = new ArrayList<>();
        for (BoardView.Side side : view.sides()) {
            Map<Zone, List<BoardView.Piece>> zones = new LinkedHashMap<>(side.zones());
            int cards = zones.getOrDefault(Zone.LIBRARY, List.of()).stream()
                    .mapToInt(BoardView.Piece::count)
                    .sum();
            zones.put(
                    Zone.LIBRARY,
                    List.of(new BoardView.Piece(1, TextResults.several(cards, "card"), "", "", "", false, List.of())));
            sides.add(new BoardView.Side(side.name(), side.life(), side.pool(), side.marks(), zones));
        }
        return new BoardView(view.moment(), sides, view.stack(), view.notes());
    }
}
