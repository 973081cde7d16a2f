<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>58</BeginOffset><EndOffset>60</EndOffset></Span></Conn>
    <Arg1><Span><Text>Size iki kayıt dinleteceğim</Text><BeginOffset>30</BeginOffset><EndOffset>57</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aradaki farkı duyup duyamadığınızı merak ediyorum</Text><BeginOffset>61</BeginOffset><EndOffset>110</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Size iki kayıt dinleteceğim ve aradaki farkı duyup duyamadığınızı merak ediyorum</Text><BeginOffset>30</BeginOffset><EndOffset>110</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Birincisi 1974 yılında, küçük bir okyanus adasının bulut ormanında, sırtında on kiloluk bir teyp taşıyan bir öğretmen tarafından yapıldı</Text><BeginOffset>112</BeginOffset><EndOffset>248</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>272</BeginOffset><EndOffset>275</EndOffset></Span></Conn>
    <Arg1><Span><Text>Birincisi 1974 yılında, küçük bir okyanus adasının bulut ormanında, sırtında on kiloluk bir teyp taşıyan bir öğretmen tarafından yapıldı</Text><BeginOffset>112</BeginOffset><EndOffset>248</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkincisini</Text><BeginOffset>261</BeginOffset><EndOffset>271</EndOffset></Span><Span><Text>ben, altı yıl önce, aynı vadide ve muhtemelen aynı ağacın altında yaptım</Text><BeginOffset>276</BeginOffset><EndOffset>348</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Birincisi 1974 yılında, küçük bir okyanus adasının bulut ormanında, sırtında on kiloluk bir teyp taşıyan bir öğretmen tarafından yapıldı. (Kuş sesi) İkincisini ise ben, altı yıl önce, aynı vadide ve muhtemelen aynı ağacın altında yaptım</Text><BeginOffset>112</BeginOffset><EndOffset>348</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk kayıtta on dört nota, iki tril ve sonunda o harika küçük süsleme var</Text><BeginOffset>361</BeginOffset><EndOffset>433</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>İlk kayıtta on dört nota, iki tril ve sonunda o harika küçük süsleme var</Text><BeginOffset>361</BeginOffset><EndOffset>433</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkincisi bir araba alarmına benziyor</Text><BeginOffset>435</BeginOffset><EndOffset>471</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>473</BeginOffset><EndOffset>475</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlk kayıtta on dört nota, iki tril ve sonunda o harika küçük süsleme var. İkincisi bir araba alarmına benziyor</Text><BeginOffset>361</BeginOffset><EndOffset>471</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunlar aynı tür, serçe büyüklüğünde, zeytin yeşili bir ispinoz</Text><BeginOffset>476</BeginOffset><EndOffset>538</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ve bunlar aynı tür, serçe büyüklüğünde, zeytin yeşili bir ispinoz</Text><BeginOffset>473</BeginOffset><EndOffset>538</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çoğu insan kuşların şarkılarını, bir köpeğin havlamayı bildiği gibi, doğuştan bildiğini zanneder</Text><BeginOffset>540</BeginOffset><EndOffset>636</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>gibi</Text><BeginOffset>603</BeginOffset><EndOffset>607</EndOffset></Span></Conn>
    <Arg1><Span><Text>doğuştan bildiğini zanneder</Text><BeginOffset>609</BeginOffset><EndOffset>636</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şarkılarını, bir köpeğin havlamayı bildiği</Text><BeginOffset>560</BeginOffset><EndOffset>602</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>638</BeginOffset><EndOffset>641</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çoğu insan kuşların şarkılarını, bir köpeğin havlamayı bildiği gibi, doğuştan bildiğini zanneder</Text><BeginOffset>540</BeginOffset><EndOffset>636</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ötücü kuşlar bizim gibidir; öğrenmek zorundadırlar</Text><BeginOffset>642</BeginOffset><EndOffset>692</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Ama ötücü kuşlar bizim gibidir</Text><BeginOffset>638</BeginOffset><EndOffset>668</EndOffset></Span></Arg1>
    <Arg2><Span><Text>öğrenmek zorundadırlar</Text><BeginOffset>670</BeginOffset><EndOffset>692</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>öğrenmek zorundadırlar</Text><BeginOffset>670</BeginOffset><EndOffset>692</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Genç bir erkek hayatının ilk aylarını etrafındaki yetişkinleri dinleyerek geçirir</Text><BeginOffset>694</BeginOffset><EndOffset>775</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>dinleyerek</Text><BeginOffset>757</BeginOffset><EndOffset>767</EndOffset></Span></Conn>
    <Arg1><Span><Text>geçirir</Text><BeginOffset>768</BeginOffset><EndOffset>775</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hayatının ilk aylarını etrafındaki yetişkinleri dinleyerek</Text><BeginOffset>709</BeginOffset><EndOffset>767</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>777</BeginOffset><EndOffset>782</EndOffset></Span></Conn>
    <Arg1><Span><Text>Genç bir erkek hayatının ilk aylarını etrafındaki yetişkinleri dinleyerek geçirir</Text><BeginOffset>694</BeginOffset><EndOffset>775</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir çalının içine saklanıp kendi kendine, tıpkı bir bebek gibi, anlamsız sesler çıkarmaya başlar</Text><BeginOffset>783</BeginOffset><EndOffset>879</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>saklanıp</Text><BeginOffset>801</BeginOffset><EndOffset>809</EndOffset></Span></Conn>
    <Arg1><Span><Text>kendi kendine, tıpkı bir bebek gibi, anlamsız sesler çıkarmaya başlar</Text><BeginOffset>810</BeginOffset><EndOffset>879</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sonra bir çalının içine saklanıp</Text><BeginOffset>777</BeginOffset><EndOffset>809</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Sonra bir çalının içine saklanıp kendi kendine, tıpkı bir bebek gibi, anlamsız sesler çıkarmaya başlar</Text><BeginOffset>777</BeginOffset><EndOffset>879</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şarkıyı on binlerce kez tekrar eder ve her seferinde hafızasındaki örneğe biraz daha yaklaşır</Text><BeginOffset>881</BeginOffset><EndOffset>974</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>917</BeginOffset><EndOffset>919</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şarkıyı on binlerce kez tekrar eder</Text><BeginOffset>881</BeginOffset><EndOffset>916</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her seferinde hafızasındaki örneğe biraz daha yaklaşır</Text><BeginOffset>920</BeginOffset><EndOffset>974</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu şekilde</Text><BeginOffset>976</BeginOffset><EndOffset>986</EndOffset></Span></Conn>
    <Arg1><Span><Text>Genç bir erkek hayatının ilk aylarını etrafındaki yetişkinleri dinleyerek geçirir. Sonra bir çalının içine saklanıp kendi kendine, tıpkı bir bebek gibi, anlamsız sesler çıkarmaya başlar. Şarkıyı on binlerce kez tekrar eder ve her seferinde hafızasındaki örneğe biraz daha yaklaşır</Text><BeginOffset>694</BeginOffset><EndOffset>974</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her vadinin kendi aksanı, kendi modası ve kendi klasikleri oluşur</Text><BeginOffset>987</BeginOffset><EndOffset>1052</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu şekilde her vadinin kendi aksanı, kendi modası ve kendi klasikleri oluşur</Text><BeginOffset>976</BeginOffset><EndOffset>1052</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer bunu insanlar yapsaydı, buna hiç düşünmeden kültür derdik</Text><BeginOffset>1054</BeginOffset><EndOffset>1116</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>yapsaydı</Text><BeginOffset>1073</BeginOffset><EndOffset>1081</EndOffset></Span></Conn>
    <Arg1><Span><Text>buna hiç düşünmeden kültür derdik</Text><BeginOffset>1083</BeginOffset><EndOffset>1116</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer bunu insanlar yapsaydı</Text><BeginOffset>1054</BeginOffset><EndOffset>1081</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>düşünmeden</Text><BeginOffset>1092</BeginOffset><EndOffset>1102</EndOffset></Span></Conn>
    <Arg1><Span><Text>kültür derdik</Text><BeginOffset>1103</BeginOffset><EndOffset>1116</EndOffset></Span></Arg1>
    <Arg2><Span><Text>buna hiç düşünmeden</Text><BeginOffset>1083</BeginOffset><EndOffset>1102</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Eğer bunu insanlar yapsaydı, buna hiç düşünmeden kültür derdik</Text><BeginOffset>1054</BeginOffset><EndOffset>1116</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki bizim ispinozumuza ne oldu</Text><BeginOffset>1118</BeginOffset><EndOffset>1149</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>1142</BeginOffset><EndOffset>1144</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gemilerle gelen sıçanlar ve kahve tarlaları, nüfusu yirmi binden yaklaşık yüz altmış kuşa düşürdü</Text><BeginOffset>1151</BeginOffset><EndOffset>1248</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki bizim ispinozumuza ne oldu</Text><BeginOffset>1118</BeginOffset><EndOffset>1149</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu</Text><BeginOffset>1250</BeginOffset><EndOffset>1252</EndOffset></Span><Span><Text>demek</Text><BeginOffset>1317</BeginOffset><EndOffset>1322</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gemilerle gelen sıçanlar ve kahve tarlaları, nüfusu yirmi binden yaklaşık yüz altmış kuşa düşürdü</Text><BeginOffset>1151</BeginOffset><EndOffset>1248</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, her erkeğin en yakın komşusundan iki kilometre uzakta yaşaması demek</Text><BeginOffset>1250</BeginOffset><EndOffset>1322</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Bu, her erkeğin en yakın komşusundan iki kilometre uzakta yaşaması demek</Text><BeginOffset>1250</BeginOffset><EndOffset>1322</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir yavru yuvadan ayrılıp da dinlemeye başladığında, ormanda ona öğretecek hiç kimse yok</Text><BeginOffset>1324</BeginOffset><EndOffset>1412</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>ayrılıp da</Text><BeginOffset>1342</BeginOffset><EndOffset>1352</EndOffset></Span></Conn>
    <Arg1><Span><Text>dinlemeye başladığında</Text><BeginOffset>1353</BeginOffset><EndOffset>1375</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yuvadan ayrılıp</Text><BeginOffset>1334</BeginOffset><EndOffset>1349</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>başladığında</Text><BeginOffset>1363</BeginOffset><EndOffset>1375</EndOffset></Span></Conn>
    <Arg1><Span><Text>ormanda ona öğretecek hiç kimse yok</Text><BeginOffset>1377</BeginOffset><EndOffset>1412</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir yavru yuvadan ayrılıp da dinlemeye başladığında</Text><BeginOffset>1324</BeginOffset><EndOffset>1375</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>1414</BeginOffset><EndOffset>1423</EndOffset></Span></Conn>
    <Arg1><Span><Text>ormanda ona öğretecek hiç kimse yok</Text><BeginOffset>1377</BeginOffset><EndOffset>1412</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ne bulursa onu kopyalıyor</Text><BeginOffset>1424</BeginOffset><EndOffset>1449</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Bu yüzden ne bulursa onu kopyalıyor</Text><BeginOffset>1414</BeginOffset><EndOffset>1449</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir kurbağayı taklit eden bir erkek kaydettim</Text><BeginOffset>1451</BeginOffset><EndOffset>1496</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bir kurbağayı taklit eden bir erkek kaydettim</Text><BeginOffset>1451</BeginOffset><EndOffset>1496</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir başkası, yol inşaatındaki bir kamyonun geri vites sinyalini kusursuz bir şekilde söylüyordu</Text><BeginOffset>1498</BeginOffset><EndOffset>1593</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bir başkası, yol inşaatındaki bir kamyonun geri vites sinyalini kusursuz bir şekilde söylüyordu</Text><BeginOffset>1498</BeginOffset><EndOffset>1593</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu komik, biliyorum, ama dişiler gülmüyor</Text><BeginOffset>1608</BeginOffset><EndOffset>1649</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>1629</BeginOffset><EndOffset>1632</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu komik, biliyorum</Text><BeginOffset>1608</BeginOffset><EndOffset>1627</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dişiler gülmüyor</Text><BeginOffset>1633</BeginOffset><EndOffset>1649</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ama dişiler gülmüyor</Text><BeginOffset>1629</BeginOffset><EndOffset>1649</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onlar bu sesleri kendi türlerinden biri olarak tanımıyorlar ve uçup gidiyorlar</Text><BeginOffset>1651</BeginOffset><EndOffset>1729</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1711</BeginOffset><EndOffset>1713</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onlar bu sesleri kendi türlerinden biri olarak tanımıyorlar</Text><BeginOffset>1651</BeginOffset><EndOffset>1710</EndOffset></Span></Arg1>
    <Arg2><Span><Text>uçup gidiyorlar</Text><BeginOffset>1714</BeginOffset><EndOffset>1729</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="kısacası">
    <Conn/>
    <Arg1><Span><Text>Bu, her erkeğin en yakın komşusundan iki kilometre uzakta yaşaması demek. Bir yavru yuvadan ayrılıp da dinlemeye başladığında, ormanda ona öğretecek hiç kimse yok. Bu yüzden ne bulursa onu kopyalıyor. Bir kurbağayı taklit eden bir erkek kaydettim. Bir başkası, yol inşaatındaki bir kamyonun geri vites sinyalini kusursuz bir şekilde söylüyordu. (Gülüşmeler) Bu komik, biliyorum, ama dişiler gülmüyor. Onlar bu sesleri kendi türlerinden biri olarak tanımıyorlar ve uçup gidiyorlar</Text><BeginOffset>1250</BeginOffset><EndOffset>1729</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Daha az kuş daha kötü şarkılara, daha kötü şarkılar da daha az kuşa yol açıyor</Text><BeginOffset>1731</BeginOffset><EndOffset>1809</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Daha az kuş daha kötü şarkılara, daha kötü şarkılar da daha az kuşa yol açıyor</Text><BeginOffset>1731</BeginOffset><EndOffset>1809</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu slaytta şarkının elli yıllık çöküşünü bir tür nota kâğıdı üzerinde görebilirsiniz</Text><BeginOffset>1811</BeginOffset><EndOffset>1895</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu slaytta şarkının elli yıllık çöküşünü bir tür nota kâğıdı üzerinde görebilirsiniz</Text><BeginOffset>1811</BeginOffset><EndOffset>1895</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her satır bir on yılı, her küçük siyah leke bir notayı temsil ediyor</Text><BeginOffset>1897</BeginOffset><EndOffset>1965</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Her satır bir on yılı, her küçük siyah leke bir notayı temsil ediyor</Text><BeginOffset>1897</BeginOffset><EndOffset>1965</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Seksenlerde ikinci tril kayboluyor ve doksanlarda ortadaki bütün bölüm tek bir ıslığa dönüşüyor</Text><BeginOffset>1967</BeginOffset><EndOffset>2062</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2002</BeginOffset><EndOffset>2004</EndOffset></Span></Conn>
    <Arg1><Span><Text>Seksenlerde ikinci tril kayboluyor</Text><BeginOffset>1967</BeginOffset><EndOffset>2001</EndOffset></Span></Arg1>
    <Arg2><Span><Text>doksanlarda ortadaki bütün bölüm tek bir ıslığa dönüşüyor</Text><BeginOffset>2005</BeginOffset><EndOffset>2062</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Seksenlerde ikinci tril kayboluyor ve doksanlarda ortadaki bütün bölüm tek bir ıslığa dönüşüyor</Text><BeginOffset>1967</BeginOffset><EndOffset>2062</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En alt satırda geriye yalnızca üç nota kalmış</Text><BeginOffset>2064</BeginOffset><EndOffset>2109</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>En alt satırda geriye yalnızca üç nota kalmış</Text><BeginOffset>2064</BeginOffset><EndOffset>2109</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, büyük bir destandan elinizde sadece "bir varmış" kısmının kalması gibi bir şey</Text><BeginOffset>2111</BeginOffset><EndOffset>2193</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu, büyük bir destandan elinizde sadece "bir varmış" kısmının kalması gibi bir şey</Text><BeginOffset>2111</BeginOffset><EndOffset>2193</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Koruma biyolojisinde biz genellikle bedenleri ve genleri sayarız</Text><BeginOffset>2195</BeginOffset><EndOffset>2259</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>2279</BeginOffset><EndOffset>2281</EndOffset></Span></Conn>
    <Arg1><Span><Text>Koruma biyolojisinde biz genellikle bedenleri ve genleri sayarız</Text><BeginOffset>2195</BeginOffset><EndOffset>2259</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizim programımız</Text><BeginOffset>2261</BeginOffset><EndOffset>2278</EndOffset></Span><Span><Text>tam olarak bunu yapmıştı</Text><BeginOffset>2282</BeginOffset><EndOffset>2306</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bizim programımız da tam olarak bunu yapmıştı</Text><BeginOffset>2261</BeginOffset><EndOffset>2306</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On yıl boyunca yumurtaları toplamış, yavruları tertemiz, sessiz bir binada elle büyütmüş ve onları mükemmel bir sağlıkla ormana bırakmıştık</Text><BeginOffset>2308</BeginOffset><EndOffset>2447</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>On yıl boyunca yumurtaları toplamış</Text><BeginOffset>2308</BeginOffset><EndOffset>2343</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yavruları tertemiz, sessiz bir binada elle büyütmüş</Text><BeginOffset>2345</BeginOffset><EndOffset>2396</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2397</BeginOffset><EndOffset>2399</EndOffset></Span></Conn>
    <Arg1><Span><Text>yavruları tertemiz, sessiz bir binada elle büyütmüş</Text><BeginOffset>2345</BeginOffset><EndOffset>2396</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onları mükemmel bir sağlıkla ormana bırakmıştık</Text><BeginOffset>2400</BeginOffset><EndOffset>2447</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>On yıl boyunca yumurtaları toplamış, yavruları tertemiz, sessiz bir binada elle büyütmüş ve onları mükemmel bir sağlıkla ormana bırakmıştık</Text><BeginOffset>2308</BeginOffset><EndOffset>2447</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bıraktığımız doksan erkekten sadece üçü bir eş bulabildi</Text><BeginOffset>2449</BeginOffset><EndOffset>2505</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bıraktığımız doksan erkekten sadece üçü bir eş bulabildi</Text><BeginOffset>2449</BeginOffset><EndOffset>2505</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sebebini anlamamız utanç verici derecede uzun sürdü</Text><BeginOffset>2507</BeginOffset><EndOffset>2558</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="ALTLEX">
    <Conn><Span><Text>Sebebini</Text><BeginOffset>2507</BeginOffset><EndOffset>2515</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bıraktığımız doksan erkekten sadece üçü bir eş bulabildi</Text><BeginOffset>2449</BeginOffset><EndOffset>2505</EndOffset></Span></Arg1>
    <Arg2><Span><Text>anlamamız utanç verici derecede uzun sürdü. O kuşların çocuklukları boyunca duydukları tek şey havalandırma sistemi ve bakıcıların radyosuydu</Text><BeginOffset>2516</BeginOffset><EndOffset>2657</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Sebebini anlamamız utanç verici derecede uzun sürdü</Text><BeginOffset>2507</BeginOffset><EndOffset>2558</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O kuşların çocuklukları boyunca duydukları tek şey havalandırma sistemi ve bakıcıların radyosuydu</Text><BeginOffset>2560</BeginOffset><EndOffset>2657</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>2659</BeginOffset><EndOffset>2663</EndOffset></Span></Conn>
    <Arg1><Span><Text>On yıl boyunca yumurtaları toplamış, yavruları tertemiz, sessiz bir binada elle büyütmüş ve onları mükemmel bir sağlıkla ormana bırakmıştık. Bıraktığımız doksan erkekten sadece üçü bir eş bulabildi. Sebebini anlamamız utanç verici derecede uzun sürdü. O kuşların çocuklukları boyunca duydukları tek şey havalandırma sistemi ve bakıcıların radyosuydu</Text><BeginOffset>2308</BeginOffset><EndOffset>2657</EndOffset></Span></Arg1>
    <Arg2><Span><Text>biz, kendi dilini konuşamayan, genetik olarak kusursuz bir nesil üretmiştik</Text><BeginOffset>2664</BeginOffset><EndOffset>2739</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yani biz, kendi dilini konuşamayan, genetik olarak kusursuz bir nesil üretmiştik</Text><BeginOffset>2659</BeginOffset><EndOffset>2739</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İşte o 1974 kaydı burada devreye giriyor</Text><BeginOffset>2741</BeginOffset><EndOffset>2781</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İşte o 1974 kaydı burada devreye giriyor</Text><BeginOffset>2741</BeginOffset><EndOffset>2781</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öğretmen çoktan ölmüştü, fakat kızı makaraları kırk yıl boyunca bir bisküvi kutusunda saklamıştı</Text><BeginOffset>2783</BeginOffset><EndOffset>2879</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>fakat</Text><BeginOffset>2808</BeginOffset><EndOffset>2813</EndOffset></Span></Conn>
    <Arg1><Span><Text>Öğretmen çoktan ölmüştü</Text><BeginOffset>2783</BeginOffset><EndOffset>2806</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kızı makaraları kırk yıl boyunca bir bisküvi kutusunda saklamıştı</Text><BeginOffset>2814</BeginOffset><EndOffset>2879</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>fakat kızı makaraları kırk yıl boyunca bir bisküvi kutusunda saklamıştı</Text><BeginOffset>2808</BeginOffset><EndOffset>2879</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İçlerinde, çoktan ölmüş otuz bir erkeğin sesi vardı</Text><BeginOffset>2881</BeginOffset><EndOffset>2932</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İçlerinde, çoktan ölmüş otuz bir erkeğin sesi vardı</Text><BeginOffset>2881</BeginOffset><EndOffset>2932</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bantları temizledik ve her sabah gün doğarken kafeslerde çalmaya başladık</Text><BeginOffset>2934</BeginOffset><EndOffset>3007</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2954</BeginOffset><EndOffset>2956</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bantları temizledik</Text><BeginOffset>2934</BeginOffset><EndOffset>2953</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her sabah gün doğarken kafeslerde çalmaya başladık</Text><BeginOffset>2957</BeginOffset><EndOffset>3007</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>doğarken</Text><BeginOffset>2971</BeginOffset><EndOffset>2979</EndOffset></Span></Conn>
    <Arg1><Span><Text>kafeslerde çalmaya başladık</Text><BeginOffset>2980</BeginOffset><EndOffset>3007</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve her sabah gün doğarken</Text><BeginOffset>2954</BeginOffset><EndOffset>2979</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Bantları temizledik ve her sabah gün doğarken kafeslerde çalmaya başladık</Text><BeginOffset>2934</BeginOffset><EndOffset>3007</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk yıl hiçbir işe yaramadı</Text><BeginOffset>3009</BeginOffset><EndOffset>3036</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İlk yıl hiçbir işe yaramadı</Text><BeginOffset>3009</BeginOffset><EndOffset>3036</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yavrular hoparlörü, sizin bir havaalanı anonsunu dinlediğiniz kadar dinliyorlardı</Text><BeginOffset>3038</BeginOffset><EndOffset>3119</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Çünkü</Text><BeginOffset>3121</BeginOffset><EndOffset>3126</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlk yıl hiçbir işe yaramadı. Yavrular hoparlörü, sizin bir havaalanı anonsunu dinlediğiniz kadar dinliyorlardı</Text><BeginOffset>3009</BeginOffset><EndOffset>3119</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir kuş, ona cevap vermeyen bir şeyden öğrenmiyor</Text><BeginOffset>3127</BeginOffset><EndOffset>3176</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bunun üzerine</Text><BeginOffset>3178</BeginOffset><EndOffset>3191</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlk yıl hiçbir işe yaramadı. Yavrular hoparlörü, sizin bir havaalanı anonsunu dinlediğiniz kadar dinliyorlardı. Çünkü bir kuş, ona cevap vermeyen bir şeyden öğrenmiyor</Text><BeginOffset>3009</BeginOffset><EndOffset>3176</EndOffset></Span></Arg1>
    <Arg2><Span><Text>öğrencilerimden biri bunu yaptı</Text><BeginOffset>3192</BeginOffset><EndOffset>3223</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bunun üzerine öğrencilerimden biri bunu yaptı</Text><BeginOffset>3178</BeginOffset><EndOffset>3223</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, içinde küçük bir mikrofon olan, keçeden bir ispinoz ve biz ona Profesör diyoruz</Text><BeginOffset>3225</BeginOffset><EndOffset>3308</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3281</BeginOffset><EndOffset>3283</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu, içinde küçük bir mikrofon olan, keçeden bir ispinoz</Text><BeginOffset>3225</BeginOffset><EndOffset>3280</EndOffset></Span></Arg1>
    <Arg2><Span><Text>biz ona Profesör diyoruz</Text><BeginOffset>3284</BeginOffset><EndOffset>3308</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu, içinde küçük bir mikrofon olan, keçeden bir ispinoz ve biz ona Profesör diyoruz</Text><BeginOffset>3225</BeginOffset><EndOffset>3308</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yavru bir ses çıkarınca Profesör başını çevirip doğru versiyonu söylüyor</Text><BeginOffset>3310</BeginOffset><EndOffset>3382</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>çıkarınca</Text><BeginOffset>3324</BeginOffset><EndOffset>3333</EndOffset></Span></Conn>
    <Arg1><Span><Text>Profesör başını çevirip doğru versiyonu söylüyor</Text><BeginOffset>3334</BeginOffset><EndOffset>3382</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yavru bir ses çıkarınca</Text><BeginOffset>3310</BeginOffset><EndOffset>3333</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>çevirip</Text><BeginOffset>3350</BeginOffset><EndOffset>3357</EndOffset></Span></Conn>
    <Arg1><Span><Text>doğru versiyonu söylüyor</Text><BeginOffset>3358</BeginOffset><EndOffset>3382</EndOffset></Span></Arg1>
    <Arg2><Span><Text>başını çevirip</Text><BeginOffset>3343</BeginOffset><EndOffset>3357</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Yavru bir ses çıkarınca Profesör başını çevirip doğru versiyonu söylüyor</Text><BeginOffset>3310</BeginOffset><EndOffset>3382</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yavru doğru söyleyince de kanatlarını titretiyor</Text><BeginOffset>3384</BeginOffset><EndOffset>3432</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>söyleyince de</Text><BeginOffset>3396</BeginOffset><EndOffset>3409</EndOffset></Span></Conn>
    <Arg1><Span><Text>kanatlarını titretiyor</Text><BeginOffset>3410</BeginOffset><EndOffset>3432</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yavru doğru söyleyince</Text><BeginOffset>3384</BeginOffset><EndOffset>3406</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yavru doğru söyleyince de kanatlarını titretiyor</Text><BeginOffset>3384</BeginOffset><EndOffset>3432</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Profesör'ün ilk mezunlarını üç yıl önce serbest bıraktık</Text><BeginOffset>3434</BeginOffset><EndOffset>3490</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Profesör'ün ilk mezunlarını üç yıl önce serbest bıraktık</Text><BeginOffset>3434</BeginOffset><EndOffset>3490</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yirmi iki erkekten on dördü ilk sezonda yuva kurdu</Text><BeginOffset>3492</BeginOffset><EndOffset>3542</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>3544</BeginOffset><EndOffset>3546</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yirmi iki erkekten on dördü ilk sezonda yuva kurdu</Text><BeginOffset>3492</BeginOffset><EndOffset>3542</EndOffset></Span></Arg1>
    <Arg2><Span><Text>geçen nisan, sabah beşte, vadinin hiç kuş bırakmadığımız bir tarafında bunu kaydettim</Text><BeginOffset>3547</BeginOffset><EndOffset>3632</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ve geçen nisan, sabah beşte, vadinin hiç kuş bırakmadığımız bir tarafında bunu kaydettim</Text><BeginOffset>3544</BeginOffset><EndOffset>3632</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu kuşun bacağında halka yok</Text><BeginOffset>3645</BeginOffset><EndOffset>3673</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+Belief: Result+Belief" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Bu kuşun bacağında halka yok</Text><BeginOffset>3645</BeginOffset><EndOffset>3673</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ormanda doğmuş ve hayatında hiç hoparlör görmemiş</Text><BeginOffset>3675</BeginOffset><EndOffset>3724</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3690</BeginOffset><EndOffset>3692</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ormanda doğmuş</Text><BeginOffset>3675</BeginOffset><EndOffset>3689</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hayatında hiç hoparlör görmemiş</Text><BeginOffset>3693</BeginOffset><EndOffset>3724</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ormanda doğmuş ve hayatında hiç hoparlör görmemiş</Text><BeginOffset>3675</BeginOffset><EndOffset>3724</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şarkıyı babasından, babası bir kukladan, kukla da elli yıl önce ölmüş bir kuştan öğrendi</Text><BeginOffset>3726</BeginOffset><EndOffset>3814</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Şarkıyı babasından, babası bir kukladan, kukla da elli yıl önce ölmüş bir kuştan öğrendi</Text><BeginOffset>3726</BeginOffset><EndOffset>3814</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dikkatli dinlerseniz, sondaki süslemeyi değiştirdiğini duyacaksınız</Text><BeginOffset>3816</BeginOffset><EndOffset>3883</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>dinlerseniz</Text><BeginOffset>3825</BeginOffset><EndOffset>3836</EndOffset></Span></Conn>
    <Arg1><Span><Text>sondaki süslemeyi değiştirdiğini duyacaksınız</Text><BeginOffset>3838</BeginOffset><EndOffset>3883</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dikkatli dinlerseniz</Text><BeginOffset>3816</BeginOffset><EndOffset>3836</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>sondaki süslemeyi değiştirdiğini duyacaksınız</Text><BeginOffset>3838</BeginOffset><EndOffset>3883</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk başta buna çok sinirlendim, çünkü o süsleme için dört yılımı vermiştim</Text><BeginOffset>3885</BeginOffset><EndOffset>3959</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>3917</BeginOffset><EndOffset>3922</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlk başta buna çok sinirlendim</Text><BeginOffset>3885</BeginOffset><EndOffset>3915</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o süsleme için dört yılımı vermiştim</Text><BeginOffset>3923</BeginOffset><EndOffset>3959</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>3961</BeginOffset><EndOffset>3964</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlk başta buna çok sinirlendim, çünkü o süsleme için dört yılımı vermiştim</Text><BeginOffset>3885</BeginOffset><EndOffset>3959</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sonra bunun olabilecek en iyi haber olduğunu anladım</Text><BeginOffset>3965</BeginOffset><EndOffset>4017</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>3965</BeginOffset><EndOffset>3970</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlk başta buna çok sinirlendim, çünkü o süsleme için dört yılımı vermiştim</Text><BeginOffset>3885</BeginOffset><EndOffset>3959</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ama</Text><BeginOffset>3961</BeginOffset><EndOffset>3964</EndOffset></Span><Span><Text>bunun olabilecek en iyi haber olduğunu anladım</Text><BeginOffset>3971</BeginOffset><EndOffset>4017</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Ama sonra bunun olabilecek en iyi haber olduğunu anladım</Text><BeginOffset>3961</BeginOffset><EndOffset>4017</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yalnızca ölü diller hiç değişmez</Text><BeginOffset>4019</BeginOffset><EndOffset>4051</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yalnızca ölü diller hiç değişmez</Text><BeginOffset>4019</BeginOffset><EndOffset>4051</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir türü kurtarmak, onun bildiği şeyleri de kurtarmak anlamına geliyor: göç yollarını, su kuyularını, şarkılarını</Text><BeginOffset>4053</BeginOffset><EndOffset>4166</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>4168</BeginOffset><EndOffset>4170</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir türü kurtarmak, onun bildiği şeyleri de kurtarmak anlamına geliyor: göç yollarını, su kuyularını, şarkılarını</Text><BeginOffset>4053</BeginOffset><EndOffset>4166</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunların hiçbiri bir dondurucuda saklanamaz</Text><BeginOffset>4171</BeginOffset><EndOffset>4214</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ve bunların hiçbiri bir dondurucuda saklanamaz</Text><BeginOffset>4168</BeginOffset><EndOffset>4214</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkür ederim</Text><BeginOffset>4216</BeginOffset><EndOffset>4231</EndOffset></Span></Arg2>
  </Relation>
</Document>
