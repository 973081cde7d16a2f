<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu sahneye yanımda bir şey getirdim</Text><BeginOffset>32</BeginOffset><EndOffset>67</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, herhangi bir marketten on tanesini bir dolara alabileceğiniz, standart, siyah bir çöp torbasıdır</Text><BeginOffset>69</BeginOffset><EndOffset>169</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu, herhangi bir marketten on tanesini bir dolara alabileceğiniz, standart, siyah bir çöp torbasıdır</Text><BeginOffset>69</BeginOffset><EndOffset>169</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çoğunuz için bunun hiçbir anlamı yok</Text><BeginOffset>171</BeginOffset><EndOffset>207</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>209</BeginOffset><EndOffset>212</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çoğunuz için bunun hiçbir anlamı yok</Text><BeginOffset>171</BeginOffset><EndOffset>207</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu salonda koruyucu aile sisteminde büyümüş biri varsa, şu anda midesine bir yumruk yemiş gibi hissediyor</Text><BeginOffset>213</BeginOffset><EndOffset>318</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>varsa</Text><BeginOffset>262</BeginOffset><EndOffset>267</EndOffset></Span></Conn>
    <Arg1><Span><Text>şu anda midesine bir yumruk yemiş gibi hissediyor</Text><BeginOffset>269</BeginOffset><EndOffset>318</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ama bu salonda koruyucu aile sisteminde büyümüş biri varsa</Text><BeginOffset>209</BeginOffset><EndOffset>267</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Çünkü</Text><BeginOffset>320</BeginOffset><EndOffset>325</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama bu salonda koruyucu aile sisteminde büyümüş biri varsa, şu anda midesine bir yumruk yemiş gibi hissediyor</Text><BeginOffset>209</BeginOffset><EndOffset>318</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bizim için bu bir bavuldur</Text><BeginOffset>326</BeginOffset><EndOffset>352</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Çünkü bizim için bu bir bavuldur</Text><BeginOffset>320</BeginOffset><EndOffset>352</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Altı ve on sekiz yaşlarım arasında on üç farklı evde yaşadım ve her birine bunlardan biriyle girdim</Text><BeginOffset>354</BeginOffset><EndOffset>453</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>415</BeginOffset><EndOffset>417</EndOffset></Span></Conn>
    <Arg1><Span><Text>Altı ve on sekiz yaşlarım arasında on üç farklı evde yaşadım</Text><BeginOffset>354</BeginOffset><EndOffset>414</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her birine bunlardan biriyle girdim</Text><BeginOffset>418</BeginOffset><EndOffset>453</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Altı ve on sekiz yaşlarım arasında on üç farklı evde yaşadım ve her birine bunlardan biriyle girdim</Text><BeginOffset>354</BeginOffset><EndOffset>453</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir taşınma genellikle şöyle olur</Text><BeginOffset>455</BeginOffset><EndOffset>488</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bir taşınma genellikle şöyle olur</Text><BeginOffset>455</BeginOffset><EndOffset>488</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Okuldan döndüğünüzde evin önünde tanımadığınız bir araba görürsünüz</Text><BeginOffset>490</BeginOffset><EndOffset>557</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>döndüğünüzde</Text><BeginOffset>498</BeginOffset><EndOffset>510</EndOffset></Span></Conn>
    <Arg1><Span><Text>evin önünde tanımadığınız bir araba görürsünüz</Text><BeginOffset>511</BeginOffset><EndOffset>557</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Okuldan döndüğünüzde</Text><BeginOffset>490</BeginOffset><EndOffset>510</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Okuldan döndüğünüzde evin önünde tanımadığınız bir araba görürsünüz</Text><BeginOffset>490</BeginOffset><EndOffset>557</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çok yorgun ve çok iyi niyetli bir yetişkin size eşyalarınızı toplamak için yirmi dakikanız olduğunu söyler</Text><BeginOffset>559</BeginOffset><EndOffset>665</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>629</BeginOffset><EndOffset>633</EndOffset></Span></Conn>
    <Arg1><Span><Text>yirmi dakikanız olduğunu</Text><BeginOffset>634</BeginOffset><EndOffset>658</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eşyalarınızı toplamak</Text><BeginOffset>607</BeginOffset><EndOffset>628</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Çok yorgun ve çok iyi niyetli bir yetişkin size eşyalarınızı toplamak için yirmi dakikanız olduğunu söyler</Text><BeginOffset>559</BeginOffset><EndOffset>665</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çamaşır makinesinde olan her şey orada kalır</Text><BeginOffset>667</BeginOffset><EndOffset>711</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>784</BeginOffset><EndOffset>786</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çamaşır makinesinde olan her şey orada kalır</Text><BeginOffset>667</BeginOffset><EndOffset>711</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kütüphane kitabınız, duvardaki resminiz, yan evdeki en iyi arkadaşınız</Text><BeginOffset>713</BeginOffset><EndOffset>783</EndOffset></Span><Span><Text>orada kalır</Text><BeginOffset>787</BeginOffset><EndOffset>798</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>800</BeginOffset><EndOffset>805</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çok yorgun ve çok iyi niyetli bir yetişkin size eşyalarınızı toplamak için yirmi dakikanız olduğunu söyler. Çamaşır makinesinde olan her şey orada kalır. Kütüphane kitabınız, duvardaki resminiz, yan evdeki en iyi arkadaşınız da orada kalır</Text><BeginOffset>559</BeginOffset><EndOffset>798</EndOffset></Span></Arg1>
    <Arg2><Span><Text>arka koltukta, kucağınızda torbayla oturup tabelalardan nereye gittiğinizi anlamaya çalışırsınız</Text><BeginOffset>806</BeginOffset><EndOffset>902</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>oturup</Text><BeginOffset>842</BeginOffset><EndOffset>848</EndOffset></Span></Conn>
    <Arg1><Span><Text>tabelalardan nereye gittiğinizi anlamaya çalışırsınız</Text><BeginOffset>849</BeginOffset><EndOffset>902</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sonra arka koltukta, kucağınızda torbayla oturup</Text><BeginOffset>800</BeginOffset><EndOffset>848</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sonra arka koltukta, kucağınızda torbayla oturup tabelalardan nereye gittiğinizi anlamaya çalışırsınız</Text><BeginOffset>800</BeginOffset><EndOffset>902</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kimse bana değersiz olduğumu söylemedi</Text><BeginOffset>904</BeginOffset><EndOffset>942</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>944</BeginOffset><EndOffset>949</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kimse bana değersiz olduğumu söylemedi</Text><BeginOffset>904</BeginOffset><EndOffset>942</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çocuklar aptal değildir ve o torbaya normalde ne konulduğunu bilirler</Text><BeginOffset>950</BeginOffset><EndOffset>1019</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>974</BeginOffset><EndOffset>976</EndOffset></Span></Conn>
    <Arg1><Span><Text>Fakat çocuklar aptal değildir</Text><BeginOffset>944</BeginOffset><EndOffset>973</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o torbaya normalde ne konulduğunu bilirler</Text><BeginOffset>977</BeginOffset><EndOffset>1019</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Fakat çocuklar aptal değildir ve o torbaya normalde ne konulduğunu bilirler</Text><BeginOffset>944</BeginOffset><EndOffset>1019</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dokuz yaşındayken yeni koruyucu babam, kapının yanında duran torbayı yanlışlıkla çöpe çıkardı</Text><BeginOffset>1021</BeginOffset><EndOffset>1114</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>yaşındayken</Text><BeginOffset>1027</BeginOffset><EndOffset>1038</EndOffset></Span></Conn>
    <Arg1><Span><Text>yeni koruyucu babam, kapının yanında duran torbayı yanlışlıkla çöpe çıkardı</Text><BeginOffset>1039</BeginOffset><EndOffset>1114</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dokuz yaşındayken</Text><BeginOffset>1021</BeginOffset><EndOffset>1038</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Dokuz yaşındayken yeni koruyucu babam, kapının yanında duran torbayı yanlışlıkla çöpe çıkardı</Text><BeginOffset>1021</BeginOffset><EndOffset>1114</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annemin sahip olduğum tek fotoğrafı onun içindeydi</Text><BeginOffset>1116</BeginOffset><EndOffset>1166</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Annemin sahip olduğum tek fotoğrafı onun içindeydi</Text><BeginOffset>1116</BeginOffset><EndOffset>1166</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yirmi altı yaşımda, bir lojistik firmasında iyi bir işim varken, bu konuda bir şey yapmaya karar verdim</Text><BeginOffset>1168</BeginOffset><EndOffset>1271</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>varken</Text><BeginOffset>1225</BeginOffset><EndOffset>1231</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu konuda bir şey yapmaya karar verdim</Text><BeginOffset>1233</BeginOffset><EndOffset>1271</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yirmi altı yaşımda, bir lojistik firmasında iyi bir işim varken</Text><BeginOffset>1168</BeginOffset><EndOffset>1231</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Yirmi altı yaşımda, bir lojistik firmasında iyi bir işim varken, bu konuda bir şey yapmaya karar verdim</Text><BeginOffset>1168</BeginOffset><EndOffset>1271</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çözüm bana çok açık görünüyordu</Text><BeginOffset>1273</BeginOffset><EndOffset>1304</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Çözüm bana çok açık görünüyordu</Text><BeginOffset>1273</BeginOffset><EndOffset>1304</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnternette bir kampanya başlatarak üç ayda dört bin bavul topladım</Text><BeginOffset>1306</BeginOffset><EndOffset>1372</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>başlatarak</Text><BeginOffset>1330</BeginOffset><EndOffset>1340</EndOffset></Span></Conn>
    <Arg1><Span><Text>üç ayda dört bin bavul topladım</Text><BeginOffset>1341</BeginOffset><EndOffset>1372</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnternette bir kampanya başlatarak</Text><BeginOffset>1306</BeginOffset><EndOffset>1340</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İnternette bir kampanya başlatarak üç ayda dört bin bavul topladım</Text><BeginOffset>1306</BeginOffset><EndOffset>1372</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, o bavullardan oluşan bir dağın önünde gururla poz veren ben</Text><BeginOffset>1374</BeginOffset><EndOffset>1437</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bu, o bavullardan oluşan bir dağın önünde gururla poz veren ben</Text><BeginOffset>1374</BeginOffset><EndOffset>1437</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Televizyona çıktım, bir ödül aldım ve kendimi harika hissettim</Text><BeginOffset>1439</BeginOffset><EndOffset>1501</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1474</BeginOffset><EndOffset>1476</EndOffset></Span></Conn>
    <Arg1><Span><Text>Televizyona çıktım, bir ödül aldım</Text><BeginOffset>1439</BeginOffset><EndOffset>1473</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kendimi harika hissettim</Text><BeginOffset>1477</BeginOffset><EndOffset>1501</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Bir yıl sonra</Text><BeginOffset>1503</BeginOffset><EndOffset>1516</EndOffset></Span></Conn>
    <Arg1><Span><Text>Televizyona çıktım, bir ödül aldım ve kendimi harika hissettim</Text><BeginOffset>1439</BeginOffset><EndOffset>1501</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hediyemin nasıl karşılandığını görmek için bir yurdu ziyaret ettim</Text><BeginOffset>1518</BeginOffset><EndOffset>1584</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1556</BeginOffset><EndOffset>1560</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir yurdu ziyaret ettim</Text><BeginOffset>1561</BeginOffset><EndOffset>1584</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir yıl sonra, hediyemin nasıl karşılandığını görmek</Text><BeginOffset>1503</BeginOffset><EndOffset>1555</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bir yıl sonra, hediyemin nasıl karşılandığını görmek için bir yurdu ziyaret ettim</Text><BeginOffset>1503</BeginOffset><EndOffset>1584</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On bir yaşında bir oğlan bana parlak kırmızı bavulunu gösterdi ve dedi ki, "Çok iyi, tekerlekleri var, şimdiden dört kere kullandım</Text><BeginOffset>1586</BeginOffset><EndOffset>1717</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1649</BeginOffset><EndOffset>1651</EndOffset></Span></Conn>
    <Arg1><Span><Text>On bir yaşında bir oğlan bana parlak kırmızı bavulunu gösterdi</Text><BeginOffset>1586</BeginOffset><EndOffset>1648</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dedi ki, "Çok iyi, tekerlekleri var, şimdiden dört kere kullandım</Text><BeginOffset>1652</BeginOffset><EndOffset>1717</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>On bir yaşında bir oğlan bana parlak kırmızı bavulunu gösterdi ve dedi ki, "Çok iyi, tekerlekleri var, şimdiden dört kere kullandım</Text><BeginOffset>1586</BeginOffset><EndOffset>1717</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arabama dönünce bir saat ağladım</Text><BeginOffset>1720</BeginOffset><EndOffset>1752</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>dönünce</Text><BeginOffset>1728</BeginOffset><EndOffset>1735</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir saat ağladım</Text><BeginOffset>1736</BeginOffset><EndOffset>1752</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arabama dönünce</Text><BeginOffset>1720</BeginOffset><EndOffset>1735</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Arabama dönünce bir saat ağladım</Text><BeginOffset>1720</BeginOffset><EndOffset>1752</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Problem hiçbir zaman torba olmamıştı</Text><BeginOffset>1754</BeginOffset><EndOffset>1790</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>Problem hiçbir zaman torba olmamıştı</Text><BeginOffset>1754</BeginOffset><EndOffset>1790</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Problem, bir çocuğun bir yılda dört kez taşınmasıydı ve ben sadece bunu daha konforlu hale getirmiştim</Text><BeginOffset>1792</BeginOffset><EndOffset>1894</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1845</BeginOffset><EndOffset>1847</EndOffset></Span></Conn>
    <Arg1><Span><Text>Problem, bir çocuğun bir yılda dört kez taşınmasıydı</Text><BeginOffset>1792</BeginOffset><EndOffset>1844</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben sadece bunu daha konforlu hale getirmiştim</Text><BeginOffset>1848</BeginOffset><EndOffset>1894</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>1896</BeginOffset><EndOffset>1905</EndOffset></Span></Conn>
    <Arg1><Span><Text>Problem, bir çocuğun bir yılda dört kez taşınmasıydı ve ben sadece bunu daha konforlu hale getirmiştim</Text><BeginOffset>1792</BeginOffset><EndOffset>1894</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bildiğim tek şekilde, bir lojistikçi gibi düşünmeye başladım</Text><BeginOffset>1906</BeginOffset><EndOffset>1966</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu yüzden bildiğim tek şekilde, bir lojistikçi gibi düşünmeye başladım</Text><BeginOffset>1896</BeginOffset><EndOffset>1966</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizim işimizde bir paket dört kez yanlış adrese giderse, ona daha güzel bir kutu almayız</Text><BeginOffset>1968</BeginOffset><EndOffset>2056</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>giderse</Text><BeginOffset>2016</BeginOffset><EndOffset>2023</EndOffset></Span></Conn>
    <Arg1><Span><Text>ona daha güzel bir kutu almayız</Text><BeginOffset>2025</BeginOffset><EndOffset>2056</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizim işimizde bir paket dört kez yanlış adrese giderse</Text><BeginOffset>1968</BeginOffset><EndOffset>2023</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>ona daha güzel bir kutu almayız</Text><BeginOffset>2025</BeginOffset><EndOffset>2056</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Neden geri geldiğini araştırırız</Text><BeginOffset>2058</BeginOffset><EndOffset>2090</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Neden geri geldiğini araştırırız</Text><BeginOffset>2058</BeginOffset><EndOffset>2090</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eyaletten, isimleri silinmiş on yıllık kayıtları istedim ve yirmi iki bin taşınmanın her birinin gerekçesini okudum</Text><BeginOffset>2092</BeginOffset><EndOffset>2207</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2149</BeginOffset><EndOffset>2151</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eyaletten, isimleri silinmiş on yıllık kayıtları istedim</Text><BeginOffset>2092</BeginOffset><EndOffset>2148</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yirmi iki bin taşınmanın her birinin gerekçesini okudum</Text><BeginOffset>2152</BeginOffset><EndOffset>2207</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Eyaletten, isimleri silinmiş on yıllık kayıtları istedim ve yirmi iki bin taşınmanın her birinin gerekçesini okudum</Text><BeginOffset>2092</BeginOffset><EndOffset>2207</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ne buldum dersiniz</Text><BeginOffset>2209</BeginOffset><EndOffset>2227</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>Ne</Text><BeginOffset>2209</BeginOffset><EndOffset>2211</EndOffset></Span></Conn>
    <Arg1><Span><Text>Büyük dramlar, şiddet veya istismar, bu pastanın sadece şu ince dilimini oluşturuyor. Geri kalanı inanılmaz derecede sıradan şeylerdir</Text><BeginOffset>2229</BeginOffset><EndOffset>2363</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ne buldum dersiniz</Text><BeginOffset>2209</BeginOffset><EndOffset>2227</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ise">
    <Conn/>
    <Arg1><Span><Text>Büyük dramlar, şiddet veya istismar, bu pastanın sadece şu ince dilimini oluşturuyor</Text><BeginOffset>2229</BeginOffset><EndOffset>2313</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geri kalanı inanılmaz derecede sıradan şeylerdir</Text><BeginOffset>2315</BeginOffset><EndOffset>2363</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Geri kalanı inanılmaz derecede sıradan şeylerdir</Text><BeginOffset>2315</BeginOffset><EndOffset>2363</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Koruyucu annenin vardiyası değişiyor ya da ailenin arabası bozuluyor ya da çocuk üç hafta boyunca geceleri uyumuyor ve evdeki herkes tükeniyor</Text><BeginOffset>2365</BeginOffset><EndOffset>2507</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>ya da</Text><BeginOffset>2402</BeginOffset><EndOffset>2407</EndOffset></Span></Conn>
    <Arg1><Span><Text>Koruyucu annenin vardiyası değişiyor</Text><BeginOffset>2365</BeginOffset><EndOffset>2401</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ailenin arabası bozuluyor</Text><BeginOffset>2408</BeginOffset><EndOffset>2433</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>ya da</Text><BeginOffset>2434</BeginOffset><EndOffset>2439</EndOffset></Span></Conn>
    <Arg1><Span><Text>ya da ailenin arabası bozuluyor</Text><BeginOffset>2402</BeginOffset><EndOffset>2433</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çocuk üç hafta boyunca geceleri uyumuyor ve evdeki herkes tükeniyor</Text><BeginOffset>2440</BeginOffset><EndOffset>2507</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2481</BeginOffset><EndOffset>2483</EndOffset></Span></Conn>
    <Arg1><Span><Text>ya da çocuk üç hafta boyunca geceleri uyumuyor</Text><BeginOffset>2434</BeginOffset><EndOffset>2480</EndOffset></Span></Arg1>
    <Arg2><Span><Text>evdeki herkes tükeniyor</Text><BeginOffset>2484</BeginOffset><EndOffset>2507</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>ya da çocuk üç hafta boyunca geceleri uyumuyor</Text><BeginOffset>2434</BeginOffset><EndOffset>2480</EndOffset></Span></Arg1>
    <Arg2><Span><Text>evdeki herkes tükeniyor</Text><BeginOffset>2484</BeginOffset><EndOffset>2507</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>2509</BeginOffset><EndOffset>2511</EndOffset></Span></Conn>
    <Arg1><Span><Text>Geri kalanı inanılmaz derecede sıradan şeylerdir. Koruyucu annenin vardiyası değişiyor ya da ailenin arabası bozuluyor ya da çocuk üç hafta boyunca geceleri uyumuyor ve evdeki herkes tükeniyor</Text><BeginOffset>2315</BeginOffset><EndOffset>2507</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şu ayrıntıya bakın: vazgeçme telefonlarının yarısından fazlası cuma akşamı ile pazartesi sabahı arasında edilmektedir</Text><BeginOffset>2512</BeginOffset><EndOffset>2629</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="ALTLEX">
    <Conn><Span><Text>Bunun nedeni</Text><BeginOffset>2631</BeginOffset><EndOffset>2643</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ve şu ayrıntıya bakın: vazgeçme telefonlarının yarısından fazlası cuma akşamı ile pazartesi sabahı arasında edilmektedir</Text><BeginOffset>2509</BeginOffset><EndOffset>2629</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o saatlerde bütün ofislerin kapalı olmasıdır</Text><BeginOffset>2645</BeginOffset><EndOffset>2689</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bunun nedeni, o saatlerde bütün ofislerin kapalı olmasıdır</Text><BeginOffset>2631</BeginOffset><EndOffset>2689</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Açık olan tek numara acil durum hattıdır ve o hattın yapabildiği tek şey bir araba göndermektir</Text><BeginOffset>2691</BeginOffset><EndOffset>2786</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2732</BeginOffset><EndOffset>2734</EndOffset></Span></Conn>
    <Arg1><Span><Text>Açık olan tek numara acil durum hattıdır</Text><BeginOffset>2691</BeginOffset><EndOffset>2731</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o hattın yapabildiği tek şey bir araba göndermektir</Text><BeginOffset>2735</BeginOffset><EndOffset>2786</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause+Belief: Result+Belief" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>2788</BeginOffset><EndOffset>2792</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ve şu ayrıntıya bakın: vazgeçme telefonlarının yarısından fazlası cuma akşamı ile pazartesi sabahı arasında edilmektedir. Bunun nedeni, o saatlerde bütün ofislerin kapalı olmasıdır. Açık olan tek numara acil durum hattıdır ve o hattın yapabildiği tek şey bir araba göndermektir</Text><BeginOffset>2509</BeginOffset><EndOffset>2786</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu aileler aslında çocuktan kurtulmak istemiyorlardı</Text><BeginOffset>2793</BeginOffset><EndOffset>2845</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Yani bu aileler aslında çocuktan kurtulmak istemiyorlardı</Text><BeginOffset>2788</BeginOffset><EndOffset>2845</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onlar dört saat uyumak istiyorlardı</Text><BeginOffset>2847</BeginOffset><EndOffset>2882</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Onlar dört saat uyumak istiyorlardı</Text><BeginOffset>2847</BeginOffset><EndOffset>2882</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Normal bir ailede bu problemin çözümüne teyze denir</Text><BeginOffset>2884</BeginOffset><EndOffset>2935</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction; Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>2941</BeginOffset><EndOffset>2943</EndOffset></Span></Conn>
    <Arg1><Span><Text>Normal bir ailede bu problemin çözümüne teyze denir</Text><BeginOffset>2884</BeginOffset><EndOffset>2935</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz</Text><BeginOffset>2937</BeginOffset><EndOffset>2940</EndOffset></Span><Span><Text>teyzeler üretmeye başladık</Text><BeginOffset>2944</BeginOffset><EndOffset>2970</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Biz de teyzeler üretmeye başladık</Text><BeginOffset>2937</BeginOffset><EndOffset>2970</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her koruyucu ailenin etrafına, on dakikalık mesafede yaşayan ve güvenlik kontrolünden geçmiş olan beş gönüllü yerleştiriyoruz</Text><BeginOffset>2972</BeginOffset><EndOffset>3097</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3033</BeginOffset><EndOffset>3035</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her koruyucu ailenin etrafına, on dakikalık mesafede yaşayan</Text><BeginOffset>2972</BeginOffset><EndOffset>3032</EndOffset></Span></Arg1>
    <Arg2><Span><Text>güvenlik kontrolünden geçmiş olan beş gönüllü yerleştiriyoruz</Text><BeginOffset>3036</BeginOffset><EndOffset>3097</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Her koruyucu ailenin etrafına, on dakikalık mesafede yaşayan ve güvenlik kontrolünden geçmiş olan beş gönüllü yerleştiriyoruz</Text><BeginOffset>2972</BeginOffset><EndOffset>3097</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunlar bir çocuğu evine alamayacak, ama ayda bir cumartesi verebilecek insanlardır: emekliler, öğrenciler, köşedeki tamirci</Text><BeginOffset>3099</BeginOffset><EndOffset>3222</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>3135</BeginOffset><EndOffset>3138</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunlar bir çocuğu evine alamayacak</Text><BeginOffset>3099</BeginOffset><EndOffset>3133</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ayda bir cumartesi verebilecek insanlardır: emekliler, öğrenciler, köşedeki tamirci</Text><BeginOffset>3139</BeginOffset><EndOffset>3222</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Bunlar bir çocuğu evine alamayacak, ama ayda bir cumartesi verebilecek insanlardır: emekliler, öğrenciler, köşedeki tamirci</Text><BeginOffset>3099</BeginOffset><EndOffset>3222</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biri yemek getiriyor, biri matematik çalıştırıyor, biri gece ikide telefonu açıyor</Text><BeginOffset>3224</BeginOffset><EndOffset>3306</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Biri yemek getiriyor, biri matematik çalıştırıyor, biri gece ikide telefonu açıyor</Text><BeginOffset>3224</BeginOffset><EndOffset>3306</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şu ana kadar altı yüz çocukla çalıştık</Text><BeginOffset>3308</BeginOffset><EndOffset>3346</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Şu ana kadar altı yüz çocukla çalıştık</Text><BeginOffset>3308</BeginOffset><EndOffset>3346</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eyalet genelinde her yüz çocuktan kırkı yıl içinde ev değiştirirken, bizim çocuklarımızda bu sayı dokuz</Text><BeginOffset>3348</BeginOffset><EndOffset>3451</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>değiştirirken</Text><BeginOffset>3402</BeginOffset><EndOffset>3415</EndOffset></Span></Conn>
    <Arg1><Span><Text>bizim çocuklarımızda bu sayı dokuz</Text><BeginOffset>3417</BeginOffset><EndOffset>3451</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eyalet genelinde her yüz çocuktan kırkı yıl içinde ev değiştirirken</Text><BeginOffset>3348</BeginOffset><EndOffset>3415</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3497</BeginOffset><EndOffset>3499</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu, aynı okulda kalan, aynı takımda oynayan</Text><BeginOffset>3453</BeginOffset><EndOffset>3496</EndOffset></Span></Arg1>
    <Arg2><Span><Text>karanlıkta ışık düğmesinin yerini bilen yüzlerce çocuk demek</Text><BeginOffset>3500</BeginOffset><EndOffset>3560</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence" type="ALTLEX">
    <Conn><Span><Text>demek</Text><BeginOffset>3555</BeginOffset><EndOffset>3560</EndOffset></Span></Conn>
    <Arg1><Span><Text>bizim çocuklarımızda bu sayı dokuz</Text><BeginOffset>3417</BeginOffset><EndOffset>3451</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, aynı okulda kalan, aynı takımda oynayan ve karanlıkta ışık düğmesinin yerini bilen yüzlerce çocuk demek</Text><BeginOffset>3453</BeginOffset><EndOffset>3560</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu, aynı okulda kalan, aynı takımda oynayan ve karanlıkta ışık düğmesinin yerini bilen yüzlerce çocuk demek</Text><BeginOffset>3453</BeginOffset><EndOffset>3560</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanlar bana hâlâ bavul göndermek istiyorlar ve onları çok iyi anlıyorum</Text><BeginOffset>3573</BeginOffset><EndOffset>3646</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3619</BeginOffset><EndOffset>3621</EndOffset></Span></Conn>
    <Arg1><Span><Text>İnsanlar bana hâlâ bavul göndermek istiyorlar</Text><BeginOffset>3573</BeginOffset><EndOffset>3618</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onları çok iyi anlıyorum</Text><BeginOffset>3622</BeginOffset><EndOffset>3646</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>ve onları çok iyi anlıyorum</Text><BeginOffset>3619</BeginOffset><EndOffset>3646</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir bavulun fotoğrafını çekebilirsiniz</Text><BeginOffset>3648</BeginOffset><EndOffset>3686</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>3718</BeginOffset><EndOffset>3721</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir bavulun fotoğrafını çekebilirsiniz</Text><BeginOffset>3648</BeginOffset><EndOffset>3686</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gerçekleşmeyen bir taşınmanın</Text><BeginOffset>3688</BeginOffset><EndOffset>3717</EndOffset></Span><Span><Text>fotoğrafı yoktur</Text><BeginOffset>3722</BeginOffset><EndOffset>3738</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>3740</BeginOffset><EndOffset>3745</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gerçekleşmeyen bir taşınmanın ise fotoğrafı yoktur</Text><BeginOffset>3688</BeginOffset><EndOffset>3738</EndOffset></Span></Arg1>
    <Arg2><Span><Text>size gösterebileceğim son bir resim var</Text><BeginOffset>3746</BeginOffset><EndOffset>3785</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ancak size gösterebileceğim son bir resim var</Text><BeginOffset>3740</BeginOffset><EndOffset>3785</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu bana o oğlan gönderdi; kendisi şimdi dört yıldır aynı evde</Text><BeginOffset>3787</BeginOffset><EndOffset>3850</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bunu bana o oğlan gönderdi</Text><BeginOffset>3787</BeginOffset><EndOffset>3813</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kendisi şimdi dört yıldır aynı evde</Text><BeginOffset>3815</BeginOffset><EndOffset>3850</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bunu bana o oğlan gönderdi; kendisi şimdi dört yıldır aynı evde</Text><BeginOffset>3787</BeginOffset><EndOffset>3850</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kırmızı bavul bir dolabın tepesinde duruyor</Text><BeginOffset>3852</BeginOffset><EndOffset>3895</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>3897</BeginOffset><EndOffset>3899</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kırmızı bavul bir dolabın tepesinde duruyor</Text><BeginOffset>3852</BeginOffset><EndOffset>3895</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üzerindeki o kalın, gri, muhteşem toz tabakası, benim hayatımın en büyük başarısıdır</Text><BeginOffset>3900</BeginOffset><EndOffset>3984</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ve üzerindeki o kalın, gri, muhteşem toz tabakası, benim hayatımın en büyük başarısıdır</Text><BeginOffset>3897</BeginOffset><EndOffset>3984</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkür ederim</Text><BeginOffset>3986</BeginOffset><EndOffset>4001</EndOffset></Span></Arg2>
  </Relation>
</Document>
