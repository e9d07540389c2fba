//! Retrograde analysis: it starts from the endings and from the classes that are solved, and works backwards by
//! one ply in each round.

use std::ops::RangeInclusive;

use rayon::prelude::*;
use wide::u8x16;

use super::Fault;
use super::exchange::{Exchange, Sender};
use super::grid::Grid;
use super::partial::{Moves, PartialTable};
use crate::cpu::Cpu;
use crate::tables::index::Index;
use crate::tables::{Class, Layout, TableValue, Tablebase};
use crate::{NO_MILL_LIMIT, Points};

pub(super) fn solve(
    cpu: impl Cpu,
    tablebase: &Tablebase,
    class: Class,
) -> Result<Vec<(Class, Vec<u8>)>, Fault> {
    let (mut tables, mut exchanges) = (Vec::new(), Vec::new());
    for class in [class].into_iter().chain((class.turned() != class).then(|| class.turned())) {
        let mut table = PartialTable::new(cpu, class);
        let mut exchange = Exchange::to(table.grid());
        retract_removals(cpu, tablebase, &mut exchange, &mut table)?;
        tables.push(table);
        exchanges.push(exchange);
    }
    if class.is_placing() {
        retract_placements(cpu, &tablebase.unpacked(class.after_step())?, &mut exchanges[0], &mut tables[0]);
    } else {
        retract_slides(cpu, &mut exchanges, &mut tables);
    }
    Ok(tables.into_iter().map(PartialTable::finish).collect())
}

/// Finds what closing a mill is worth, if the best man is removed, in each position in which one stands.
fn retract_removals(
    cpu: impl Cpu,
    tablebase: &Tablebase,
    exchange: &mut Exchange,
    table: &mut PartialTable,
) -> Result<(), Fault> {
    let class = table.grid().class;
    let Some(smaller) = class.after_removal() else { return Ok(()) };
    let values = (!smaller.has_too_few_men()).then(|| tablebase.unpacked(smaller)).transpose()?;
    let (source, index) = (Grid::new(class.after_step()), Index::new(smaller, Layout::ByWaitingSide));
    let has_mill = |&row: &usize| !class.rules.board().in_mills(Points(source.rows()[row])).is_empty();
    for batch in exchange.batches() {
        exchange.fill(batch.into_par_iter().filter(has_mill), |row, sender| {
            let values = values.as_ref().map(|values| &values[row * index.width..][..index.width]);
            cpu.run(
                #[inline(always)]
                || send_removals(cpu, &source, source.rows()[row], &index, values, sender),
            );
        });
        table.retract(cpu, exchange, Moves::Removing, class.has_distances().into());
    }
    Ok(())
}

/// `values` is the row of `closers` in the class with one man fewer. Without it, any removal wins.
#[inline(always)]
fn send_removals(
    cpu: impl Cpu,
    grid: &Grid,
    closers: u32,
    index: &Index,
    values: Option<&[u8]>,
    sender: &mut Sender,
) {
    for victims in grid.movers(cpu, closers) {
        let Some(values) = values else {
            sender.send(victims, true);
            continue;
        };
        let (mut any, mut least) = (0, u8::MAX);
        for man in grid.position(closers, victims).removable().iter() {
            let value = values[index.column(cpu, closers, (Points(victims) - man).0)];
            (any, least) = (any | value, least.min(value));
        }
        // The byte of a loss is odd, and that of a draw is the least.
        let is_lost = any % 2 == 1;
        if is_lost || least != TableValue::Draw.to_byte() {
            sender.send(victims, is_lost);
        }
    }
}

/// Every placement leads to a class that is solved already, whose `values` these are.
fn retract_placements(cpu: impl Cpu, values: &[u8], exchange: &mut Exchange, table: &mut PartialTable) {
    let rounds = match table.grid().class.has_distances() {
        true => {
            (0..=values.iter().max().map_or(0, |most| most / 2)).map(|plies| (at(plies), plies + 1)).collect()
        }
        false => vec![(1..=u8::MAX, 0)],
    };
    let source = Grid::new(table.grid().class.after_step());
    for (wanted, distance) in rounds {
        for batch in exchange.batches() {
            exchange.fill(batch.into_par_iter(), |row, sender| {
                send_row(cpu, &source, row, values, &wanted, sender)
            });
            table.retract(cpu, exchange, Moves::Other, distance);
        }
    }
}

/// The slides of each table lead to the other or, if there is only one, to itself.
fn retract_slides(cpu: impl Cpu, exchanges: &mut [Exchange], tables: &mut [PartialTable]) {
    // A result that needs more rounds would come after the no-mill draw, so stopping here applies that rule.
    for plies in 0..NO_MILL_LIMIT as u8 {
        // Removals have decided positions for the second round, whatever the first one finds.
        let mut goes_on = plies == 0;
        for (target, exchange) in exchanges.iter_mut().enumerate() {
            for batch in exchange.batches() {
                let source = &tables[tables.len() - 1 - target];
                exchange.fill(
                    batch.into_par_iter().filter(|&row| source.farthest[row] >= plies),
                    |row, sender| send_row(cpu, source.grid(), row, &source.cells, &at(plies), sender),
                );
                goes_on |= tables[target].retract(cpu, exchange, Moves::Other, plies + 1);
            }
        }
        if !goes_on {
            break;
        }
    }
}

/// The bytes of a loss and of a win at this distance.
fn at(plies: u8) -> RangeInclusive<u8> {
    TableValue::Loss(plies).to_byte()..=TableValue::Win(plies).to_byte()
}

/// Sends the positions of one row whose bytes are among the `wanted`.
fn send_row(
    cpu: impl Cpu,
    grid: &Grid,
    row: usize,
    values: &[u8],
    wanted: &RangeInclusive<u8>,
    sender: &mut Sender,
) {
    let (waiting, values) = (grid.rows()[row], &values[row * grid.index.width..][..grid.index.width]);
    cpu.run(
        #[inline(always)]
        || {
            let (whole, rest) = values.as_chunks();
            let mut last = [TableValue::Draw.to_byte(); 64];
            last[..rest.len()].copy_from_slice(rest);
            for number in 0..=whole.len() {
                let mut found = find(whole.get(number).unwrap_or(&last), wanted);
                while found != 0 {
                    let column = 64 * number + found.trailing_zeros() as usize;
                    sender.send(cpu.deposit(grid.columns[column], !waiting), values[column] % 2 == 1);
                    found &= found - 1;
                }
            }
        },
    );
}

/// A bit for each of the `bytes` that is among the `wanted`.
#[inline(always)]
fn find(bytes: &[u8; 64], wanted: &RangeInclusive<u8>) -> u64 {
    let (least, most, mut found) = (u8x16::splat(*wanted.start()), u8x16::splat(*wanted.end()), 0);
    for (number, &bytes) in bytes.as_chunks().0.iter().enumerate() {
        let bytes = u8x16::from_array(bytes);
        found |= u64::from(bytes.max(least).min(most).simd_eq(bytes).to_bitmask()) << (16 * number);
    }
    found
}
