package io.github.manarete.internal.cli;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.ThrowableProxyUtil;
import ch.qos.logback.core.AppenderBase;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Sets up Logback. The jar has no configuration file, which would override a host's. */
final class Logging {
    /** Covers {@code io.github.manarete.firings}, which logs each rule that fires. */
    private static final String OURS = "io.github.manarete";

    private Logging() {}

    static void quiet() {
        if (LoggerFactory.getILoggerFactory() instanceof LoggerContext context) {
            context.reset();
            context.getLogger(Logger.ROOT_LOGGER_NAME).setLevel(Level.OFF);
        }
    }

    /** Sends rule firings, and any library's warnings, to standard error. */
    static void verbose(Terminal terminal) {
        warnings(terminal, true);
    }

    /** Sends the game API's warnings to standard error; or all that {@link #verbose} does. */
    static void warnings(Terminal terminal, boolean verbose) {
        if (LoggerFactory.getILoggerFactory() instanceof LoggerContext context) {
            AppenderBase<ILoggingEvent> appender = new AppenderBase<>() {
                @Override
                protected void append(ILoggingEvent event) {
                    terminal.warn(event.getFormattedMessage());
                    if (event.getThrowableProxy() != null) {
                        terminal.warn(ThrowableProxyUtil.asString(event.getThrowableProxy()));
                    }
                }
            };
            appender.setContext(context);
            appender.start();
            context.getLogger(Logger.ROOT_LOGGER_NAME).addAppender(appender);
            context.getLogger(Logger.ROOT_LOGGER_NAME).setLevel(verbose ? Level.WARN : Level.OFF);
            context.getLogger(OURS).setLevel(verbose ? Level.DEBUG : Level.WARN);
        }
    }

    static void failure(Throwable problem) {
        LoggerFactory.getLogger(Main.class).debug("The command failed", problem);
    }
}
