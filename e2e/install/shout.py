import asyncio

from signalbox import AsyncClient, AsyncContext, Message, agent, connect


@agent
async def shout(message: Message[str], context: AsyncContext) -> str:
    return message.payload.upper()


async def main() -> None:
    async with connect(shout), AsyncClient() as client:
        run = await client.run("greet", "hello")
        print(await run.result())


asyncio.run(main())
