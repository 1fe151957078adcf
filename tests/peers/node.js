// A regtest chain in memory, with RPC on loopback and no peer-to-peer side. Usage: node node.js PORT
// Prints one JSON line when ready, and one for each command on its input. Ends with its input.
'use strict';

process.env.NODE_BACKEND = 'js';
// Its native database was never compiled, and a chain in memory does not use it.
require.cache[require.resolve('leveldown')] = {exports: {}};
const bcoin = require('bcoin');
const readline = require('readline');

const SEGWIT_HEIGHT = 432;
const FEE = 10000;

bcoin.networks.regtest.block.bip34height = 1; // or the coinbase's height goes unchecked
const node = new bcoin.FullNode({
  network: 'regtest',
  memory: true,
  listen: false,
  httpHost: '127.0.0.1',
  httpPort: Number(process.argv[2]),
  apiKey: 'test',
});
const key = bcoin.KeyRing.generate();
key.witness = true;

const commands = {
  // Activates segwit, and leaves three witness spends for the next block.
  async spend() {
    const funded = node.chain.height + 1;
    await node.rpc.mineBlocks(SEGWIT_HEIGHT, key.getAddress());
    for (let height = funded; height < funded + 3; height++) {
      const [coinbase] = (await node.chain.getBlock(height)).txs;
      const spend = new bcoin.MTX();
      spend.addTX(coinbase, 0, height);
      spend.addOutput(key.getAddress(), coinbase.outputs[0].value - FEE);
      spend.sign(key);
      await node.mempool.addTX(spend.toTX());
    }
    node.rpc.refreshBlock();
    return {height: node.chain.height};
  },

  async describe(height) {
    const block = await node.chain.getBlock(Number(height));
    if (!block) {
      return {};
    }
    const [coinbase, ...others] = block.txs;
    return {
      paysTo: coinbase.outputs[0].script.toRaw().toString('hex'),
      witnessSpends: others.filter(transaction => transaction.hasWitness()).length,
    };
  },
};

async function main() {
  await node.open();
  console.log('{}');
  for await (const line of readline.createInterface({input: process.stdin})) {
    const [name, argument] = line.split(' ');
    console.log(JSON.stringify(await commands[name](argument)));
  }
  process.exit();
}

main();
