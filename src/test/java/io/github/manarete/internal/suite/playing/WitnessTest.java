package io.github.manarete.internal.suite.playing;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.manarete.fact.Event;
import io.github.manarete.fact.Refusal;
import io.github.manarete.internal.game.engine.Observer;
import io.github.manarete.internal.suite.model.ScriptedAction;
import io.github.manarete.internal.suite.reading.Suite;
import io.github.manarete.internal.suite.reading.SuiteReader;
import io.github.manarete.internal.suite.running.Runners;
import io.github.manarete.internal.suite.running.ScenarioResult;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class WitnessTest {
    @Test
    void theJournalPassesOnEverythingThatTheEngineTells() {
        assertThat(Arrays.stream(Journal.class.getDeclaredMethods()).map(Method::getName))
                .containsAll(Arrays.stream(Observer.class.getMethods())
                        .filter(Method::isDefault)
                        .map(Method::getName)
                        .toList());
    }

    @Test
    void hearsWhatHappensOnceAndNothingThatWasOnlyTried() {
        Suite suite = SuiteReader.read(Path.of("src/test/suites/format/witness.yaml"), """
                rules: [props.drl]
                scenarios:
                  - name: the first Forest is tapped already
                    given: {alice: {battlefield: [{card: Forest, tapped: true}, Forest], hand: [Cub]}}
                    steps: [{can: {cast: Cub}}, {cannot: {cast: Cub, pay: []}}, {tap: Forest}]
                """);
        List<String> heard = new ArrayList<>();
        Witness witness = new Witness() {
            @Override
            public void happened(List<Event> events) {
                events.stream()
                        .map(Event::kind)
                        .filter(Set.of("Tap", "Cast")::contains)
                        .forEach(heard::add);
            }

            @Override
            public void refused(ScriptedAction action, List<Refusal> refusals) {
                heard.add("no " + action);
            }
        };

        ScenarioResult result = new Runners(Runners.Settings.DEFAULT)
                .of(suite)
                .run(suite.scenarios().get(0), witness);

        assertThat(result.message()).isEmpty();
        assertThat(heard).containsExactly("no cast Cub", "Tap");
    }
}
