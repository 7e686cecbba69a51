package io.github.manarete.internal.docs;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.Characteristics;
import io.github.manarete.internal.cards.catalogue.Catalogue;
import io.github.manarete.internal.cards.data.CardData;
import io.github.manarete.internal.cards.drl.Shapes;
import io.github.manarete.internal.drools.rulebase.RuleBase;
import io.github.manarete.internal.files.TextFiles;
import io.github.manarete.internal.host.rulebook.Rulebook;
import io.github.manarete.internal.model.state.Glossary;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;

class ExamplesTest {
    private static final Pattern FAMILY = Pattern.compile("import static ([\\w.]+\\.(\\w+))\\.\\*;");

    private final Map<String, Examples.Example> examples = Examples.byFamily();

    @Test
    void everyFamilyHasAnExampleThatUsesIt() throws ClassNotFoundException {
        for (var family : FAMILY.matcher(TextFiles.read(Path.of("rules/prelude.drl")))
                .results()
                .toList()) {
            assertThat(examples).as("the rules of %s", Examples.FILE).containsKey(family.group(2));
            assertThat(examples.get(family.group(2)).code())
                    .containsAnyOf(Stream.of(Class.forName(family.group(1)).getDeclaredMethods())
                            .map(Method::getName)
                            .map(name -> name + "(")
                            .toArray(String[]::new));
        }
    }

    @Test
    void eachRunsWithNoWarningAndDefinesWhatItsTextCompilesTo() {
        Rulebook rules = new Rulebook(RuleBase.builtIn().withConfined(List.of(Examples.FILE)));
        Catalogue catalogue = rules.catalogue();
        Glossary glossary = catalogue.compiler().glossary();

        assertThat(rules.notices()).isEmpty();
        SoftAssertions.assertSoftly(softly -> examples.forEach((family, example) -> {
            if (!example.text().isEmpty()) {
                CardDefinition card = catalogue.find(family + " Example").orElseThrow();
                softly.assertThat(Shapes.of(card, glossary))
                        .as(family)
                        .isEqualTo(Shapes.of(
                                catalogue
                                        .read(withText(card.faces().get(0), example.text()))
                                        .card(),
                                glossary));
            }
        }));
    }

    private static CardData withText(Characteristics face, String text) {
        return new CardData(
                face.name(),
                "normal",
                List.of(new CardData.Face(
                        face.name(),
                        face.manaCost().toString(),
                        face.typeLine().toString(),
                        text,
                        "" + face.power(),
                        "" + face.toughness(),
                        "" + face.loyalty(),
                        "" + face.defense(),
                        face.colors())));
    }
}
