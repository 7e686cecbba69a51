package io.github.manarete.internal.drools.rulebase;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FingerprintsTest {
    private static final String JAVA = """
            package host;
            public class Host {
                public static final int LIMIT = 1;
                public record Card(Owner owner, int unused) { }
                public static class Owner {
                    public int getLife() { return 0; }
                    public void visit(Visitor visitor) { }
                    public int other() { return 0; }
                }
                public interface Visitor { void accept(Object any); }
                public static class Stranger { public int getLife() { return 1; } }
            }
            """;
    private static final String DRL = """
            import host.Host.*;
            import static host.Host.*;
            // unused other
            rule "other" when $card : Card(owner.life > LIMIT) then $card.owner().visit(seen -> {}); end
            """;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "LIMIT = 1|LIMIT = 2",
                "int getLife() { return 0|long getLife() { return 0",
                "int other()|int visit(String overload)",
                "accept(Object any)|accept(String any)",
                "class Owner|class Owner extends Stranger"
            })
    void changesWithWhatTheRulesUse(String before, String after) {
        assertThat(fingerprint(JAVA.replace(before, after))).isNotEqualTo(fingerprint(JAVA));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "int other()|long other()",
                "getLife() { return 0|getLife() { return 5",
                "int getLife() { return 1|long getLife() { return 1"
            })
    void staysWhenAnythingElseChanges(String before, String after) {
        assertThat(JAVA).contains(before);
        assertThat(fingerprint(JAVA.replace(before, after))).isEqualTo(fingerprint(JAVA));
    }

    private static String fingerprint(String java) {
        ClassLoader parent = FingerprintsTest.class.getClassLoader();
        JavaCompiler.Result host = new JavaCompiler(parent).compile(Map.of("host/Host.java", java));
        assertThat(host.complaints()).isEmpty();
        Source source = new Source(List.of(new DrlFile("a.drl", DRL, false)), List.of());
        ClassLoader loader =
                new CompiledClassLoader(List.of(new Compiled(source, "host", "", List.of(), host.classes())), parent);
        return new Fingerprints(new Classes(loader)).of(source);
    }
}
