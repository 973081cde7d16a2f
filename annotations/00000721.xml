<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>yapılmazsa</Text><BeginOffset>75</BeginOffset><EndOffset>85</EndOffset></Span></Conn>
    <Arg1><Span><Text>yaklaşık iki saati vardır</Text><BeginOffset>87</BeginOffset><EndOffset>112</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiçbir şey yapılmazsa</Text><BeginOffset>64</BeginOffset><EndOffset>85</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>yaklaşık iki saati vardır</Text><BeginOffset>87</BeginOffset><EndOffset>112</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, bu salonda sabah oturumunun başından beri geçen süre</Text><BeginOffset>114</BeginOffset><EndOffset>170</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Doğumdan sonra kanayan bir kadının, hiçbir şey yapılmazsa, yaklaşık iki saati vardır. Bu, bu salonda sabah oturumunun başından beri geçen süre</Text><BeginOffset>28</BeginOffset><EndOffset>170</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tedavi bir sır değil ve yüz yıldan fazla bir süredir elimizde: ona kan verirsiniz</Text><BeginOffset>172</BeginOffset><EndOffset>253</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>193</BeginOffset><EndOffset>195</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tedavi bir sır değil</Text><BeginOffset>172</BeginOffset><EndOffset>192</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yüz yıldan fazla bir süredir elimizde</Text><BeginOffset>196</BeginOffset><EndOffset>233</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Tedavi bir sır değil ve yüz yıldan fazla bir süredir elimizde</Text><BeginOffset>172</BeginOffset><EndOffset>233</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ona kan verirsiniz</Text><BeginOffset>235</BeginOffset><EndOffset>253</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>255</BeginOffset><EndOffset>258</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tedavi bir sır değil ve yüz yıldan fazla bir süredir elimizde: ona kan verirsiniz</Text><BeginOffset>172</BeginOffset><EndOffset>253</EndOffset></Span></Arg1>
    <Arg2><Span><Text>benim ebe olarak çalışmaya başladığım dağ kliniğine en yakın kan bankası, yağmur yağmadığı zaman beş saat uzaklıktaydı</Text><BeginOffset>259</BeginOffset><EndOffset>377</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>350</BeginOffset><EndOffset>355</EndOffset></Span></Conn>
    <Arg1><Span><Text>beş saat uzaklıktaydı</Text><BeginOffset>356</BeginOffset><EndOffset>377</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yağmur yağmadığı</Text><BeginOffset>333</BeginOffset><EndOffset>349</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Ama benim ebe olarak çalışmaya başladığım dağ kliniğine en yakın kan bankası, yağmur yağmadığı zaman beş saat uzaklıktaydı</Text><BeginOffset>255</BeginOffset><EndOffset>377</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Orada geçirdiğim ilk üç yılda yedi anne kaybettim</Text><BeginOffset>379</BeginOffset><EndOffset>428</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Orada geçirdiğim ilk üç yılda yedi anne kaybettim</Text><BeginOffset>379</BeginOffset><EndOffset>428</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hepsinin adını biliyorum ve çocuklarının bazılarını hâlâ pazarda görüyorum</Text><BeginOffset>430</BeginOffset><EndOffset>504</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>455</BeginOffset><EndOffset>457</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hepsinin adını biliyorum</Text><BeginOffset>430</BeginOffset><EndOffset>454</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çocuklarının bazılarını hâlâ pazarda görüyorum</Text><BeginOffset>458</BeginOffset><EndOffset>504</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Hepsinin adını biliyorum ve çocuklarının bazılarını hâlâ pazarda görüyorum</Text><BeginOffset>430</BeginOffset><EndOffset>504</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bariz çözüm, kliniğe bir buzdolabı koymak ve içini kanla doldurmak gibi görünüyor</Text><BeginOffset>506</BeginOffset><EndOffset>587</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>548</BeginOffset><EndOffset>550</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bariz çözüm, kliniğe bir buzdolabı koymak</Text><BeginOffset>506</BeginOffset><EndOffset>547</EndOffset></Span></Arg1>
    <Arg2><Span><Text>içini kanla doldurmak gibi görünüyor</Text><BeginOffset>551</BeginOffset><EndOffset>587</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bariz çözüm, kliniğe bir buzdolabı koymak ve içini kanla doldurmak gibi görünüyor</Text><BeginOffset>506</BeginOffset><EndOffset>587</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu denedik</Text><BeginOffset>589</BeginOffset><EndOffset>601</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>603</BeginOffset><EndOffset>608</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunu denedik</Text><BeginOffset>589</BeginOffset><EndOffset>601</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kan, süt gibi, bozulan bir üründür ve sekiz farklı çeşidi vardır</Text><BeginOffset>609</BeginOffset><EndOffset>673</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>644</BeginOffset><EndOffset>646</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ancak kan, süt gibi, bozulan bir üründür</Text><BeginOffset>603</BeginOffset><EndOffset>643</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sekiz farklı çeşidi vardır</Text><BeginOffset>647</BeginOffset><EndOffset>673</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Ancak kan, süt gibi, bozulan bir üründür ve sekiz farklı çeşidi vardır</Text><BeginOffset>603</BeginOffset><EndOffset>673</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizim gibi küçük bir yerde ona yılda belki on kez ihtiyaç duyarsınız, fakat hangi gün ve hangi çeşide ihtiyaç duyacağınızı asla bilemezsiniz</Text><BeginOffset>675</BeginOffset><EndOffset>815</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>fakat</Text><BeginOffset>745</BeginOffset><EndOffset>750</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bizim gibi küçük bir yerde ona yılda belki on kez ihtiyaç duyarsınız</Text><BeginOffset>675</BeginOffset><EndOffset>743</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hangi gün ve hangi çeşide ihtiyaç duyacağınızı asla bilemezsiniz</Text><BeginOffset>751</BeginOffset><EndOffset>815</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Sonuç olarak</Text><BeginOffset>817</BeginOffset><EndOffset>829</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ancak kan, süt gibi, bozulan bir üründür ve sekiz farklı çeşidi vardır. Bizim gibi küçük bir yerde ona yılda belki on kez ihtiyaç duyarsınız, fakat hangi gün ve hangi çeşide ihtiyaç duyacağınızı asla bilemezsiniz</Text><BeginOffset>603</BeginOffset><EndOffset>815</EndOffset></Span></Arg1>
    <Arg2><Span><Text>torbaların yüzde doksanını kullanmadan çöpe atıyorduk</Text><BeginOffset>830</BeginOffset><EndOffset>883</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>kullanmadan</Text><BeginOffset>857</BeginOffset><EndOffset>868</EndOffset></Span></Conn>
    <Arg1><Span><Text>çöpe atıyorduk</Text><BeginOffset>869</BeginOffset><EndOffset>883</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sonuç olarak torbaların yüzde doksanını kullanmadan</Text><BeginOffset>817</BeginOffset><EndOffset>868</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ayrıca</Text><BeginOffset>885</BeginOffset><EndOffset>891</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sonuç olarak torbaların yüzde doksanını kullanmadan çöpe atıyorduk</Text><BeginOffset>817</BeginOffset><EndOffset>883</EndOffset></Span></Arg1>
    <Arg2><Span><Text>elektriğimiz haftada ortalama üç kez kesiliyordu</Text><BeginOffset>892</BeginOffset><EndOffset>940</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Sonuç olarak torbaların yüzde doksanını kullanmadan çöpe atıyorduk. Ayrıca elektriğimiz haftada ortalama üç kez kesiliyordu</Text><BeginOffset>817</BeginOffset><EndOffset>940</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir yılın sonunda bakanlık, oldukça haklı olarak, buzdolabını geri aldı</Text><BeginOffset>942</BeginOffset><EndOffset>1013</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bir yılın sonunda bakanlık, oldukça haklı olarak, buzdolabını geri aldı</Text><BeginOffset>942</BeginOffset><EndOffset>1013</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yedinci anneyi kaybettiğim gece, dışarı çıkıp kliniğin merdivenlerine oturdum</Text><BeginOffset>1015</BeginOffset><EndOffset>1092</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>çıkıp</Text><BeginOffset>1055</BeginOffset><EndOffset>1060</EndOffset></Span></Conn>
    <Arg1><Span><Text>kliniğin merdivenlerine oturdum</Text><BeginOffset>1061</BeginOffset><EndOffset>1092</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yedinci anneyi kaybettiğim gece, dışarı çıkıp</Text><BeginOffset>1015</BeginOffset><EndOffset>1060</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yedinci anneyi kaybettiğim gece, dışarı çıkıp kliniğin merdivenlerine oturdum</Text><BeginOffset>1015</BeginOffset><EndOffset>1092</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Avluda onun kocası, dört erkek kardeşi ve köyünden onu bir kapının üzerinde taşıyarak getirmiş olan yaklaşık yirmi kişi bekliyordu</Text><BeginOffset>1094</BeginOffset><EndOffset>1224</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>taşıyarak</Text><BeginOffset>1170</BeginOffset><EndOffset>1179</EndOffset></Span></Conn>
    <Arg1><Span><Text>getirmiş olan yaklaşık yirmi kişi bekliyordu</Text><BeginOffset>1180</BeginOffset><EndOffset>1224</EndOffset></Span></Arg1>
    <Arg2><Span><Text>köyünden onu bir kapının üzerinde taşıyarak</Text><BeginOffset>1136</BeginOffset><EndOffset>1179</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Avluda onun kocası, dört erkek kardeşi ve köyünden onu bir kapının üzerinde taşıyarak getirmiş olan yaklaşık yirmi kişi bekliyordu</Text><BeginOffset>1094</BeginOffset><EndOffset>1224</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hepsi genç ve sağlıklı insanlardı</Text><BeginOffset>1226</BeginOffset><EndOffset>1259</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>1261</BeginOffset><EndOffset>1263</EndOffset></Span></Conn>
    <Arg1><Span><Text>Avluda onun kocası, dört erkek kardeşi ve köyünden onu bir kapının üzerinde taşıyarak getirmiş olan yaklaşık yirmi kişi bekliyordu. Hepsi genç ve sağlıklı insanlardı</Text><BeginOffset>1094</BeginOffset><EndOffset>1259</EndOffset></Span></Arg1>
    <Arg2><Span><Text>birden, utanç verici bir hesap yaptığımı fark ettim</Text><BeginOffset>1264</BeginOffset><EndOffset>1315</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ve birden, utanç verici bir hesap yaptığımı fark ettim</Text><BeginOffset>1261</BeginOffset><EndOffset>1315</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yetişkin bir insanda beş litre kan vardır</Text><BeginOffset>1317</BeginOffset><EndOffset>1358</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>anlamına geliyordu</Text><BeginOffset>1403</BeginOffset><EndOffset>1421</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yetişkin bir insanda beş litre kan vardır</Text><BeginOffset>1317</BeginOffset><EndOffset>1358</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, o avluda yüz litreden fazla kan olduğu anlamına geliyordu</Text><BeginOffset>1360</BeginOffset><EndOffset>1421</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>hem de</Text><BeginOffset>1423</BeginOffset><EndOffset>1429</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu, o avluda yüz litreden fazla kan olduğu anlamına geliyordu</Text><BeginOffset>1360</BeginOffset><EndOffset>1421</EndOffset></Span></Arg1>
    <Arg2><Span><Text>taze, vücut sıcaklığında ve hiçbir buzdolabına ihtiyaç duymayan kan</Text><BeginOffset>1430</BeginOffset><EndOffset>1497</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Bu, o avluda yüz litreden fazla kan olduğu anlamına geliyordu, hem de taze, vücut sıcaklığında ve hiçbir buzdolabına ihtiyaç duymayan kan</Text><BeginOffset>1360</BeginOffset><EndOffset>1497</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kadın, bir kan bankasının on metre ötesinde ölmüştü</Text><BeginOffset>1499</BeginOffset><EndOffset>1550</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kadın, bir kan bankasının on metre ötesinde ölmüştü</Text><BeginOffset>1499</BeginOffset><EndOffset>1550</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki onu neden kullanamamıştım</Text><BeginOffset>1552</BeginOffset><EndOffset>1582</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>neden</Text><BeginOffset>1561</BeginOffset><EndOffset>1566</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kimin hangi gruptan olduğunu veya kimin bir virüs taşıdığını bilmiyordum</Text><BeginOffset>1584</BeginOffset><EndOffset>1656</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki onu neden kullanamamıştım</Text><BeginOffset>1552</BeginOffset><EndOffset>1582</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>veya</Text><BeginOffset>1613</BeginOffset><EndOffset>1617</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kimin hangi gruptan olduğunu</Text><BeginOffset>1584</BeginOffset><EndOffset>1612</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kimin bir virüs taşıdığını bilmiyordum</Text><BeginOffset>1618</BeginOffset><EndOffset>1656</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Kimin hangi gruptan olduğunu veya kimin bir virüs taşıdığını bilmiyordum</Text><BeginOffset>1584</BeginOffset><EndOffset>1656</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu testler zaman alır ve bir acil durumda sahip olmadığınız tek şey zamandır</Text><BeginOffset>1658</BeginOffset><EndOffset>1734</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1680</BeginOffset><EndOffset>1682</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu testler zaman alır</Text><BeginOffset>1658</BeginOffset><EndOffset>1679</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir acil durumda sahip olmadığınız tek şey zamandır</Text><BeginOffset>1683</BeginOffset><EndOffset>1734</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>1736</BeginOffset><EndOffset>1739</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu testler zaman alır ve bir acil durumda sahip olmadığınız tek şey zamandır</Text><BeginOffset>1658</BeginOffset><EndOffset>1734</EndOffset></Span></Arg1>
    <Arg2><Span><Text>testlerin acil durum sırasında yapılması gerektiğini söyleyen hiçbir doğa kanunu yok</Text><BeginOffset>1740</BeginOffset><EndOffset>1824</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Daha sonra</Text><BeginOffset>1826</BeginOffset><EndOffset>1836</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ve birden, utanç verici bir hesap yaptığımı fark ettim</Text><BeginOffset>1261</BeginOffset><EndOffset>1315</EndOffset></Span></Arg1>
    <Arg2><Span><Text>donanmaların bunu gemilerde uzun zamandır yaptığını öğrendim</Text><BeginOffset>1838</BeginOffset><EndOffset>1898</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ama testlerin acil durum sırasında yapılması gerektiğini söyleyen hiçbir doğa kanunu yok</Text><BeginOffset>1736</BeginOffset><EndOffset>1824</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Daha sonra, donanmaların bunu gemilerde uzun zamandır yaptığını öğrendim</Text><BeginOffset>1826</BeginOffset><EndOffset>1898</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Daha sonra, donanmaların bunu gemilerde uzun zamandır yaptığını öğrendim</Text><BeginOffset>1826</BeginOffset><EndOffset>1898</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mürettebatı önceden test ediyorlar ve kanı, ihtiyaç duyulana kadar denizcilerin içinde saklıyorlar</Text><BeginOffset>1900</BeginOffset><EndOffset>1998</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1935</BeginOffset><EndOffset>1937</EndOffset></Span></Conn>
    <Arg1><Span><Text>Mürettebatı önceden test ediyorlar</Text><BeginOffset>1900</BeginOffset><EndOffset>1934</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kanı, ihtiyaç duyulana kadar denizcilerin içinde saklıyorlar</Text><BeginOffset>1938</BeginOffset><EndOffset>1998</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>kadar</Text><BeginOffset>1961</BeginOffset><EndOffset>1966</EndOffset></Span></Conn>
    <Arg1><Span><Text>denizcilerin içinde saklıyorlar</Text><BeginOffset>1967</BeginOffset><EndOffset>1998</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve kanı, ihtiyaç duyulana</Text><BeginOffset>1935</BeginOffset><EndOffset>1960</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Mürettebatı önceden test ediyorlar ve kanı, ihtiyaç duyulana kadar denizcilerin içinde saklıyorlar</Text><BeginOffset>1900</BeginOffset><EndOffset>1998</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Buna yürüyen kan bankası deniyor</Text><BeginOffset>2000</BeginOffset><EndOffset>2032</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>2034</BeginOffset><EndOffset>2036</EndOffset></Span></Conn>
    <Arg1><Span><Text>Daha sonra, donanmaların bunu gemilerde uzun zamandır yaptığını öğrendim. Mürettebatı önceden test ediyorlar ve kanı, ihtiyaç duyulana kadar denizcilerin içinde saklıyorlar. Buna yürüyen kan bankası deniyor</Text><BeginOffset>1826</BeginOffset><EndOffset>2032</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir dağ köyü, düşünürseniz, hiçbir yere gitmeyen bir gemiden çok da farklı değil</Text><BeginOffset>2037</BeginOffset><EndOffset>2117</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>düşünürseniz</Text><BeginOffset>2051</BeginOffset><EndOffset>2063</EndOffset></Span></Conn>
    <Arg1><Span><Text>hiçbir yere gitmeyen bir gemiden çok da farklı değil</Text><BeginOffset>2065</BeginOffset><EndOffset>2117</EndOffset></Span></Arg1>
    <Arg2><Span><Text>düşünürseniz</Text><BeginOffset>2051</BeginOffset><EndOffset>2063</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ve bir dağ köyü, düşünürseniz, hiçbir yere gitmeyen bir gemiden çok da farklı değil</Text><BeginOffset>2034</BeginOffset><EndOffset>2117</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yetkilileri ikna etmek iki yıl ve hayatımda gördüğüm en kalın dosyayı gerektirdi</Text><BeginOffset>2119</BeginOffset><EndOffset>2199</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yetkilileri ikna etmek iki yıl ve hayatımda gördüğüm en kalın dosyayı gerektirdi</Text><BeginOffset>2119</BeginOffset><EndOffset>2199</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Endişeleri gerçekti, çünkü yanlış kan bir insanı kanamadan daha hızlı öldürebilir</Text><BeginOffset>2201</BeginOffset><EndOffset>2282</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>2222</BeginOffset><EndOffset>2227</EndOffset></Span></Conn>
    <Arg1><Span><Text>Endişeleri gerçekti</Text><BeginOffset>2201</BeginOffset><EndOffset>2220</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yanlış kan bir insanı kanamadan daha hızlı öldürebilir</Text><BeginOffset>2228</BeginOffset><EndOffset>2282</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu nedenle</Text><BeginOffset>2284</BeginOffset><EndOffset>2294</EndOffset></Span></Conn>
    <Arg1><Span><Text>Endişeleri gerçekti, çünkü yanlış kan bir insanı kanamadan daha hızlı öldürebilir</Text><BeginOffset>2201</BeginOffset><EndOffset>2282</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bölge hastanesinin hematoloğuyla birlikte çok katı bir sistem kurduk</Text><BeginOffset>2295</BeginOffset><EndOffset>2363</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu nedenle bölge hastanesinin hematoloğuyla birlikte çok katı bir sistem kurduk</Text><BeginOffset>2284</BeginOffset><EndOffset>2363</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu slayttaki altmış kişi, kliniğe on dakikalık yürüme mesafesinde yaşayan ve her üç ayda bir taramadan geçen gönüllülerimiz</Text><BeginOffset>2365</BeginOffset><EndOffset>2488</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2439</BeginOffset><EndOffset>2441</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu slayttaki altmış kişi, kliniğe on dakikalık yürüme mesafesinde yaşayan</Text><BeginOffset>2365</BeginOffset><EndOffset>2438</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her üç ayda bir taramadan geçen gönüllülerimiz</Text><BeginOffset>2442</BeginOffset><EndOffset>2488</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Bu slayttaki altmış kişi, kliniğe on dakikalık yürüme mesafesinde yaşayan ve her üç ayda bir taramadan geçen gönüllülerimiz</Text><BeginOffset>2365</BeginOffset><EndOffset>2488</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aralarında okul müdürü, iki berber ve futbol takımının neredeyse tamamı var</Text><BeginOffset>2490</BeginOffset><EndOffset>2565</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bu slayttaki altmış kişi, kliniğe on dakikalık yürüme mesafesinde yaşayan ve her üç ayda bir taramadan geçen gönüllülerimiz. Aralarında okul müdürü, iki berber ve futbol takımının neredeyse tamamı var</Text><BeginOffset>2365</BeginOffset><EndOffset>2565</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir kadın kanamaya başlayınca hemşire tek bir mesaj gönderiyor ve yalnızca doğru gruptaki beş kişinin telefonu çalıyor</Text><BeginOffset>2567</BeginOffset><EndOffset>2685</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>başlayınca</Text><BeginOffset>2586</BeginOffset><EndOffset>2596</EndOffset></Span></Conn>
    <Arg1><Span><Text>hemşire tek bir mesaj gönderiyor</Text><BeginOffset>2597</BeginOffset><EndOffset>2629</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir kadın kanamaya başlayınca</Text><BeginOffset>2567</BeginOffset><EndOffset>2596</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2630</BeginOffset><EndOffset>2632</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir kadın kanamaya başlayınca hemşire tek bir mesaj gönderiyor</Text><BeginOffset>2567</BeginOffset><EndOffset>2629</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yalnızca doğru gruptaki beş kişinin telefonu çalıyor</Text><BeginOffset>2633</BeginOffset><EndOffset>2685</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Bir kadın kanamaya başlayınca hemşire tek bir mesaj gönderiyor ve yalnızca doğru gruptaki beş kişinin telefonu çalıyor</Text><BeginOffset>2567</BeginOffset><EndOffset>2685</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onlar gelince de son bir hızlı test yapıp iğneyi takıyoruz</Text><BeginOffset>2687</BeginOffset><EndOffset>2745</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>gelince de</Text><BeginOffset>2693</BeginOffset><EndOffset>2703</EndOffset></Span></Conn>
    <Arg1><Span><Text>son bir hızlı test yapıp iğneyi takıyoruz</Text><BeginOffset>2704</BeginOffset><EndOffset>2745</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onlar gelince</Text><BeginOffset>2687</BeginOffset><EndOffset>2700</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>yapıp</Text><BeginOffset>2723</BeginOffset><EndOffset>2728</EndOffset></Span></Conn>
    <Arg1><Span><Text>iğneyi takıyoruz</Text><BeginOffset>2729</BeginOffset><EndOffset>2745</EndOffset></Span></Arg1>
    <Arg2><Span><Text>son bir hızlı test yapıp</Text><BeginOffset>2704</BeginOffset><EndOffset>2728</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bir kadın kanamaya başlayınca hemşire tek bir mesaj gönderiyor ve yalnızca doğru gruptaki beş kişinin telefonu çalıyor. Onlar gelince de son bir hızlı test yapıp iğneyi takıyoruz</Text><BeginOffset>2567</BeginOffset><EndOffset>2745</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mesajdan ilk damlaya kadar geçen ortalama süre on sekiz dakika</Text><BeginOffset>2747</BeginOffset><EndOffset>2809</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Mesajdan ilk damlaya kadar geçen ortalama süre on sekiz dakika</Text><BeginOffset>2747</BeginOffset><EndOffset>2809</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, başkentteki üniversite hastanesinden dört dakika daha hızlı</Text><BeginOffset>2811</BeginOffset><EndOffset>2874</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu, başkentteki üniversite hastanesinden dört dakika daha hızlı</Text><BeginOffset>2811</BeginOffset><EndOffset>2874</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu grafikte, programdan önceki altı yılı ve sonraki altı yılı görüyorsunuz</Text><BeginOffset>2887</BeginOffset><EndOffset>2961</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu grafikte, programdan önceki altı yılı ve sonraki altı yılı görüyorsunuz</Text><BeginOffset>2887</BeginOffset><EndOffset>2961</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sol tarafta on üç ölüm var. Sağ tarafta ise bir tane</Text><BeginOffset>2963</BeginOffset><EndOffset>3015</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>3003</BeginOffset><EndOffset>3006</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sol tarafta on üç ölüm var</Text><BeginOffset>2963</BeginOffset><EndOffset>2989</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sağ tarafta</Text><BeginOffset>2991</BeginOffset><EndOffset>3002</EndOffset></Span><Span><Text>bir tane</Text><BeginOffset>3007</BeginOffset><EndOffset>3015</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sağ tarafta ise bir tane</Text><BeginOffset>2991</BeginOffset><EndOffset>3015</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O bir taneyi size göstermek benim için önemli, çünkü bu bir mucize hikâyesi değil ve hâlâ bir ameliyathaneye ve düzgün bir yola ihtiyacımız var</Text><BeginOffset>3017</BeginOffset><EndOffset>3160</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>3064</BeginOffset><EndOffset>3069</EndOffset></Span></Conn>
    <Arg1><Span><Text>O bir taneyi size göstermek benim için önemli</Text><BeginOffset>3017</BeginOffset><EndOffset>3062</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu bir mucize hikâyesi değil ve hâlâ bir ameliyathaneye ve düzgün bir yola ihtiyacımız var</Text><BeginOffset>3070</BeginOffset><EndOffset>3160</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3099</BeginOffset><EndOffset>3101</EndOffset></Span></Conn>
    <Arg1><Span><Text>çünkü bu bir mucize hikâyesi değil</Text><BeginOffset>3064</BeginOffset><EndOffset>3098</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hâlâ bir ameliyathaneye ve düzgün bir yola ihtiyacımız var</Text><BeginOffset>3102</BeginOffset><EndOffset>3160</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>3162</BeginOffset><EndOffset>3167</EndOffset></Span></Conn>
    <Arg1><Span><Text>çünkü bu bir mucize hikâyesi değil ve hâlâ bir ameliyathaneye ve düzgün bir yola ihtiyacımız var</Text><BeginOffset>3064</BeginOffset><EndOffset>3160</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiç planlamadığımız şeyler de oldu</Text><BeginOffset>3168</BeginOffset><EndOffset>3202</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Örneğin</Text><BeginOffset>3204</BeginOffset><EndOffset>3211</EndOffset></Span></Conn>
    <Arg1><Span><Text>Fakat hiç planlamadığımız şeyler de oldu</Text><BeginOffset>3162</BeginOffset><EndOffset>3202</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gönüllüler listede kalmak için sağlıklarına dikkat etmeye başladılar</Text><BeginOffset>3212</BeginOffset><EndOffset>3280</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3238</BeginOffset><EndOffset>3242</EndOffset></Span></Conn>
    <Arg1><Span><Text>sağlıklarına dikkat etmeye başladılar</Text><BeginOffset>3243</BeginOffset><EndOffset>3280</EndOffset></Span></Arg1>
    <Arg2><Span><Text>listede kalmak</Text><BeginOffset>3223</BeginOffset><EndOffset>3237</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Örneğin gönüllüler listede kalmak için sağlıklarına dikkat etmeye başladılar</Text><BeginOffset>3204</BeginOffset><EndOffset>3280</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Berberlerden biri, nöbetçi olduğu haftalarda içki içmiyor ve karısı bana onu sürekli nöbetçi yazmam için yumurta getiriyor</Text><BeginOffset>3282</BeginOffset><EndOffset>3404</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3340</BeginOffset><EndOffset>3342</EndOffset></Span></Conn>
    <Arg1><Span><Text>Berberlerden biri, nöbetçi olduğu haftalarda içki içmiyor</Text><BeginOffset>3282</BeginOffset><EndOffset>3339</EndOffset></Span></Arg1>
    <Arg2><Span><Text>karısı bana onu sürekli nöbetçi yazmam için yumurta getiriyor</Text><BeginOffset>3343</BeginOffset><EndOffset>3404</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3382</BeginOffset><EndOffset>3386</EndOffset></Span></Conn>
    <Arg1><Span><Text>yumurta getiriyor</Text><BeginOffset>3387</BeginOffset><EndOffset>3404</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bana onu sürekli nöbetçi yazmam</Text><BeginOffset>3350</BeginOffset><EndOffset>3381</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="ALTLEX">
    <Conn><Span><Text>Diğer bir örnek</Text><BeginOffset>3419</BeginOffset><EndOffset>3434</EndOffset></Span></Conn>
    <Arg1><Span><Text>Fakat hiç planlamadığımız şeyler de oldu</Text><BeginOffset>3162</BeginOffset><EndOffset>3202</EndOffset></Span></Arg1>
    <Arg2><Span><Text>erkeklerin doğum hakkında konuşmaya başlaması</Text><BeginOffset>3436</BeginOffset><EndOffset>3481</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Diğer bir örnek, erkeklerin doğum hakkında konuşmaya başlaması</Text><BeginOffset>3419</BeginOffset><EndOffset>3481</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eskiden bu, kapalı bir kapının arkasında olan bir kadın meselesiydi. Şimdi kahvede kimin ne zaman doğuracağını benden daha iyi biliyorlar</Text><BeginOffset>3483</BeginOffset><EndOffset>3620</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence; Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Şimdi</Text><BeginOffset>3552</BeginOffset><EndOffset>3557</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eskiden bu, kapalı bir kapının arkasında olan bir kadın meselesiydi</Text><BeginOffset>3483</BeginOffset><EndOffset>3550</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kahvede kimin ne zaman doğuracağını benden daha iyi biliyorlar</Text><BeginOffset>3558</BeginOffset><EndOffset>3620</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Şimdi kahvede kimin ne zaman doğuracağını benden daha iyi biliyorlar</Text><BeginOffset>3552</BeginOffset><EndOffset>3620</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benimki gibi yerler hakkındaki raporlar her zaman orada olmayan şeylerin bir listesiyle başlar: yol yok, elektrik yok, doktor yok</Text><BeginOffset>3622</BeginOffset><EndOffset>3751</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Benimki gibi yerler hakkındaki raporlar her zaman orada olmayan şeylerin bir listesiyle başlar: yol yok, elektrik yok, doktor yok</Text><BeginOffset>3622</BeginOffset><EndOffset>3751</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunların hepsi doğru</Text><BeginOffset>3753</BeginOffset><EndOffset>3773</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>3775</BeginOffset><EndOffset>3778</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunların hepsi doğru</Text><BeginOffset>3753</BeginOffset><EndOffset>3773</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben üç yıl boyunca o listeye baktığım için avluda duran insanları göremedim</Text><BeginOffset>3779</BeginOffset><EndOffset>3854</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3817</BeginOffset><EndOffset>3821</EndOffset></Span></Conn>
    <Arg1><Span><Text>avluda duran insanları göremedim</Text><BeginOffset>3822</BeginOffset><EndOffset>3854</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üç yıl boyunca o listeye baktığım</Text><BeginOffset>3783</BeginOffset><EndOffset>3816</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>3856</BeginOffset><EndOffset>3865</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama ben üç yıl boyunca o listeye baktığım için avluda duran insanları göremedim</Text><BeginOffset>3775</BeginOffset><EndOffset>3854</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir dahaki sefere size bir yerde hiçbir şey olmadığı söylendiğinde, lütfen dışarı çıkın ve merdivenlere oturun</Text><BeginOffset>3866</BeginOffset><EndOffset>3976</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>söylendiğinde</Text><BeginOffset>3919</BeginOffset><EndOffset>3932</EndOffset></Span></Conn>
    <Arg1><Span><Text>lütfen dışarı çıkın ve merdivenlere oturun</Text><BeginOffset>3934</BeginOffset><EndOffset>3976</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu yüzden bir dahaki sefere size bir yerde hiçbir şey olmadığı söylendiğinde</Text><BeginOffset>3856</BeginOffset><EndOffset>3932</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3954</BeginOffset><EndOffset>3956</EndOffset></Span></Conn>
    <Arg1><Span><Text>lütfen dışarı çıkın</Text><BeginOffset>3934</BeginOffset><EndOffset>3953</EndOffset></Span></Arg1>
    <Arg2><Span><Text>merdivenlere oturun</Text><BeginOffset>3957</BeginOffset><EndOffset>3976</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu yüzden bir dahaki sefere size bir yerde hiçbir şey olmadığı söylendiğinde, lütfen dışarı çıkın ve merdivenlere oturun</Text><BeginOffset>3856</BeginOffset><EndOffset>3976</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkür ederim</Text><BeginOffset>3978</BeginOffset><EndOffset>3993</EndOffset></Span></Arg2>
  </Relation>
</Document>
