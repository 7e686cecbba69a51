package io.github.manarete.internal.host.wording;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Option;
import io.github.manarete.fact.Question;
import io.github.manarete.fact.StackObject;
import io.github.manarete.internal.cards.print.Readings;
import io.github.manarete.internal.game.engine.GameControls;
import io.github.manarete.internal.game.engine.Instruction;
import io.github.manarete.internal.game.engine.Resolving;
import io.github.manarete.internal.game.engine.Task;
import io.github.manarete.internal.game.stack.Modal;
import io.github.manarete.internal.host.secrets.Mask;
import io.github.manarete.internal.model.state.Chain;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The spell or ability that a pending question is part of, as the player who answers may know it. */
final class AskingAbility {
    private final GameControls game;
    private final Mask mask;
    private final GameObject source;

    /** @param source the question's, masked */
    AskingAbility(GameControls game, Mask mask, GameObject source) {
        this.game = game;
        this.mask = mask;
        this.source = source;
    }

    /** What it says; empty if the game itself asks, or it has no words. */
    String text() {
        String own = AbilityText.joined(abilities());
        StackObject object = onStack();
        return own.isEmpty() && object != null ? AbilityText.of(object) : own;
    }

    /** The same, but a keyword such as ward, which is no sentence, is given as what it does. */
    String spelledOut() {
        String text = text();
        Resolving waiting = waiting();
        return text.contains(".")
                ? text
                : abilities()
                        .skip(waiting == null ? 0 : waiting.context().ability().instance())
                        .findFirst()
                        .map(Readings::of)
                        .orElse(text);
    }

    private Stream<AbilityDefinition> abilities() {
        Resolving waiting = waiting();
        String key = waiting == null ? "" : waiting.context().ability().key();
        return source.abilities().stream()
                .filter(ability -> !key.isEmpty() && ability.key().equals(key));
    }

    /** The text of each mode among which the player is choosing. */
    List<String> modes() {
        Resolving waiting = waiting();
        List<Effect> next = waiting == null
                ? List.of()
                : Instruction.flatten(new Effect.Sequence(waiting.remaining().toList()));
        if (!next.isEmpty() && next.get(0) instanceof Modal modal) {
            return AbilityText.modes(modal, text());
        }
        StackObject object = onStack();
        return Stream.ofNullable(object)
                .flatMap(each -> Instruction.flatten(each.parts().get(0).effect()).stream())
                .filter(Modal.class::isInstance)
                .skip(earlier(Question.Kind.MODES).size())
                .findFirst()
                .map(modal -> AbilityText.modes((Modal) modal, text()))
                .orElse(List.of());
    }

    /** What was picked at each question of this kind that the same instruction has already asked. */
    List<List<Option>> earlier(Question.Kind kind) {
        List<List<Option>> picked = new ArrayList<>();
        game.retell((asked, answer) -> {
            if (asked.kind() == kind && answer instanceof Answer.Picks picks) {
                picked.add(picks.places().stream().map(asked.options()::get).toList());
            }
        });
        return mask.over(picked);
    }

    private @Nullable Resolving waiting() {
        Chain<Task> tasks = game.snapshot().progress().tasks();
        return !tasks.isEmpty()
                        && tasks.head() instanceof Resolving resolving
                        && resolving.context().source().id() == source.id()
                ? resolving
                : null;
    }

    private @Nullable StackObject onStack() {
        return game.all(StackObject.class).stream()
                .filter(object -> source.id() != 0 && object.source().id() == source.id())
                .reduce((lower, upper) -> upper)
                .map(mask::over)
                .orElse(null);
    }
}
